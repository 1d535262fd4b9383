package main

import (
	"hash/crc32"
	"io"
	"os"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func readText(path string) (string, error) {
	data, err := os.ReadFile(path)
	return string(data), err
}

func streamText(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	var whole strings.Builder
	_, err = io.Copy(&whole, file)
	return whole.String(), err
}

var textOperation = operation{
	name: "text", source: "operation_text.go", inStyle: reading(readText, streamText, textResults),
	accepts: []binder{textResults.bind}, mistake: "got-text",
}

var textResults = results[string]{measureText, func(text string) uint32 { return crc32.ChecksumIEEE([]byte(withoutBOMs(text))) }}

// withoutBOMs is for readers that keep a byte order mark, since others drop it.
func withoutBOMs(text string) string {
	return strings.TrimLeft(text, "\uFEFF")
}

const lastSingleUnit = 0xFFFF

func measureText(text string) (length int64, sample uint32, _ error) {
	if text = withoutBOMs(text); text != "" {
		first, _ := utf8.DecodeRuneInString(text)
		last, _ := utf8.DecodeLastRuneInString(text)
		if first > lastSingleUnit {
			first, _ = utf16.EncodeRune(first)
		}
		if last > lastSingleUnit {
			_, last = utf16.EncodeRune(last)
		}
		sample = uint32(first) + 65536*uint32(last)
	}
	return int64(utf16Length(text)), sample, nil
}

// utf16Length is where a Go string gets decoded. It takes ASCII eight bytes at a time, as the other runtimes' decoders do.
func utf16Length(text string) (length int) {
	for len(text) >= 8 && text[0]|text[1]|text[2]|text[3]|text[4]|text[5]|text[6]|text[7] < utf8.RuneSelf {
		text = text[8:]
		length += 8
	}
	for _, r := range text {
		length++
		if r > lastSingleUnit {
			length++
		}
	}
	return length
}
