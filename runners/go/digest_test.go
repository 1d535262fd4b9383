package main

import (
	"encoding/json"
	"math"
	"testing"
)

// The expected values are those of docs/protocol.md, which the other runners' tests use too.
func TestDigestIsCanonical(t *testing.T) {
	type item struct {
		ID   uint8 `json:"id,omitempty"`
		tags [4]any
	}
	for _, test := range []struct {
		result   any
		expected uint32
	}{
		{&item{7, [4]any{"é", true, nil, float32(-1.5)}}, 3855372375},
		{map[string]any{"tags": []any{"é", true, nil, -1.5}, "id": json.Number("7.0")}, 3855372375},
		{[]any{[]byte{1, 255}, map[int]struct{}{2: {}, 1: {}}, math.NaN(), math.Copysign(0, -1)}, 1440138844},
	} {
		if actual, err := computeDigest(test.result); actual != test.expected || err != nil {
			t.Errorf("computeDigest(%v) = %d, %v; expected %d", test.result, actual, err, test.expected)
		}
	}
}

func TestDigestRefusesCyclesAndFunctions(t *testing.T) {
	cycle := []any{nil, nil}
	cycle[0], cycle[1] = cycle, cycle
	for index, result := range []any{cycle, []any{t.Name}} {
		if _, err := computeDigest(result); err == nil {
			t.Errorf("result %d has a digest", index)
		}
	}
}
