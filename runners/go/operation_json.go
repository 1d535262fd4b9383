package main

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
)

func readJSON(path string) (any, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var document any
	err = json.Unmarshal(bytes.TrimPrefix(data, []byte("\uFEFF")), &document)
	// The only type error here is a number beyond float64, and the rest of the document is still parsed.
	if _, hugeNumber := err.(*json.UnmarshalTypeError); hugeNumber {
		return document, nil
	}
	return document, err
}

var jsonOperation = operation{
	name: "json", source: "operation_json.go", inStyle: reading(readJSON, nil, documents[any]()),
	accepts: []binder{documents[any]().bind, documents[map[string]any]().bind, documents[[]any]().bind},
	mistake: "got-document",
}

func documents[T any]() results[T] {
	return results[T]{
		measure: func(document T) (int64, uint32, error) {
			var found stringValues
			found.add(document)
			return found.length, found.count, found.mistake(document)
		},
		checksum: func(document T) uint32 {
			hash, _ := computeDigest(document) // measure has refused every value that has no digest
			return hash
		},
	}
}

// stringValues sums up the strings of a document.
type stringValues struct {
	count   uint32
	length  int64
	foreign reflect.Type // of a node that could hold strings, but is no plain map or list
}

func (s *stringValues) add(node any) {
	switch node := node.(type) {
	case string:
		s.count++
		s.length += int64(utf16Length(node))
	case []any:
		for _, child := range node {
			s.add(child)
		}
	case map[string]any:
		for _, child := range node {
			s.add(child)
		}
	case nil, bool, float64:
	case json.Number:
		_, _ = node.Float64() // the parser has left the conversion undone
	default:
		switch found := reflect.TypeOf(node); found.Kind() {
		case reflect.Map, reflect.Slice, reflect.Array, reflect.Struct, reflect.Pointer, reflect.Func, reflect.Chan:
			s.foreign = found
		}
	}
}

func (s *stringValues) mistake(document any) error {
	if s.foreign == nil {
		return nil
	}
	if _, isBytes := document.([]byte); isBytes {
		return mistakef(readOperation.mistake, "a result is a []byte")
	}
	return mistakef("got-other", "a document holds a %s, where map[string]any, []any or string is expected", s.foreign)
}

// clearDocument empties a result, so that code which returns it again is found.
func clearDocument(result any) {
	switch document := result.(type) {
	case map[string]any:
		for _, child := range document {
			clearDocument(child)
		}
		clear(document)
	case []any:
		for _, child := range document {
			clearDocument(child)
		}
		clear(document)
	}
}
