package main

import (
	"encoding/json"
	"hash/crc32"
	"math"
	"reflect"
	"strings"
)

// The tags of the canonical digest, which docs/protocol.md defines.
const (
	nullTag = iota
	booleanTag
	numberTag
	stringTag
	bytesTag
	listTag
	entryTag
	mapTag
	elementTag
	setTag
)

const (
	maxDigestDepth       = 1000
	canonicalNaNHighBits = 0x7FF80000
)

// computeDigest returns the canonical digest of a result, or an error if it holds a value that has none.
func computeDigest(result any) (uint32, error) {
	var d digester
	hash := d.digestValue(reflect.ValueOf(result), 0)
	return hash, d.err
}

// digester keeps the first error, after which every digest is 0.
type digester struct{ err error }

// digestValue takes the number of enclosing containers and pointers as depth.
func (d *digester) digestValue(value reflect.Value, depth int) uint32 {
	if d.err == nil && depth > maxDigestDepth {
		d.err = mistakef("got-other", "a result is nested more than %d levels deep", maxDigestDepth)
	}
	switch kind := value.Kind(); {
	case d.err != nil:
		return 0
	case kind == reflect.Invalid:
		return mix(nullTag, 0, 0)
	case kind == reflect.Interface:
		return d.digestValue(value.Elem(), depth)
	case kind == reflect.Pointer:
		return d.digestValue(value.Elem(), depth+1)
	case kind == reflect.Bool && value.Bool():
		return mix(booleanTag, 1, 0)
	case kind == reflect.Bool:
		return mix(booleanTag, 0, 0)
	case value.CanInt():
		return digestNumber(float64(value.Int()))
	case value.CanUint():
		return digestNumber(float64(value.Uint()))
	case value.CanFloat():
		return digestNumber(value.Float())
	case value.Type() == reflect.TypeOf(json.Number("")):
		number, err := json.Number(value.String()).Float64()
		d.err = err
		return digestNumber(number)
	case kind == reflect.String:
		return digestString(value.String())
	case kind == reflect.Slice && value.Type().Elem().Kind() == reflect.Uint8:
		return mix(bytesTag, crc32.ChecksumIEEE(value.Bytes()), 0)
	case kind == reflect.Slice || kind == reflect.Array:
		return d.digestList(value, depth+1)
	case kind == reflect.Map && value.Type().Elem() == reflect.TypeOf(struct{}{}):
		return d.digestSet(value, depth+1)
	case kind == reflect.Map:
		return d.digestMap(value, depth+1)
	case kind == reflect.Struct:
		return d.digestStruct(value, depth+1)
	}
	d.err = mistakef("got-other", "a result holds a %s, which has no digest", value.Type())
	return 0
}

func digestNumber(number float64) uint32 {
	if math.IsNaN(number) {
		return mix(numberTag, canonicalNaNHighBits, 0)
	}
	if number == 0 {
		return mix(numberTag, 0, 0)
	}
	bits := math.Float64bits(number)
	return mix(numberTag, uint32(bits>>32), uint32(bits))
}

func digestString(text string) uint32 {
	return mix(stringTag, crc32.ChecksumIEEE([]byte(text)), 0)
}

func (d *digester) digestList(list reflect.Value, depth int) (hash uint32) {
	for index := 0; index < list.Len(); index++ {
		hash = mix(listTag, hash, d.digestValue(list.Index(index), depth))
	}
	return mix(listTag, hash, uint32(list.Len()))
}

func (d *digester) digestSet(set reflect.Value, depth int) (hash uint32) {
	for elements := set.MapRange(); elements.Next(); {
		hash += mix(elementTag, d.digestValue(elements.Key(), depth), 0)
	}
	return mix(setTag, hash, uint32(set.Len()))
}

func (d *digester) digestMap(members reflect.Value, depth int) (hash uint32) {
	for entries := members.MapRange(); entries.Next(); {
		hash += mix(entryTag, d.digestValue(entries.Key(), depth), d.digestValue(entries.Value(), depth))
	}
	return mix(mapTag, hash, uint32(members.Len()))
}

// digestStruct digests the fields as a map. A field's key is the name in its json tag, or else its own.
func (d *digester) digestStruct(fields reflect.Value, depth int) (hash uint32) {
	for index := 0; index < fields.NumField(); index++ {
		field := fields.Type().Field(index)
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key == "" {
			key = field.Name
		}
		hash += mix(entryTag, digestString(key), d.digestValue(fields.Field(index), depth))
	}
	return mix(mapTag, hash, uint32(fields.NumField()))
}
