package main

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"
)

func hashFile(path string) (string, error) {
	data, err := os.ReadFile(path)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:]), err
}

func streamHash(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return hex.EncodeToString(hash.Sum(nil)), err
}

var hashOperation = operation{
	name: "hash", source: "operation_hash.go", inStyle: reading(hashFile, streamHash, textResults),
	accepts: []binder{textResults.bind}, mistake: "got-text", holdsOnlyChunks: true,
}
