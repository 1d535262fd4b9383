package main

import (
	"fmt"
	"strings"
)

// userCode is the function that a build found in the user's file.
type userCode struct {
	name     string // ReadEach, ReadAll or Read; or List, if the file has nothing else
	function any
	list     any // nil without List
}

// binder says how to run the user's function, or gives nil unless it has the signature wanted.
type binder func(c *userCode, concurrency int) (wanted string, _ preparer)

func (c *userCode) describe(r result) error {
	list, onlyLists := c.lister(), c.name == "List"
	if onlyLists && list == nil {
		return mistakef("no-function", "List is a %s, but must be a %s", typeName(c.list), typeName(list))
	}
	if _, _, err := c.bind(operations, 1); err != nil && !onlyLists {
		return err
	}
	concurrency, options := "auto", "walk,keep,work"
	if c.name == "Read" {
		concurrency, options = "any", everydayOptions
	}
	var supports []string
	for _, operation := range operations {
		if len(operation.accepts) > 0 && !onlyLists || operation.name == listOperation.name && list != nil {
			supports = append(supports, operation.name)
		}
	}
	r["styles"] = "code"
	r["style.code.group"] = "everyday"
	r["style.code.concurrency"] = concurrency
	r["style.code.supports"] = strings.Join(append(supports, options), ",")
	r["style.code.api"] = strings.ToLower(c.name[:1]) + c.name[1:]
	r["style.code.io"] = "whatever the code calls"
	r["style.code.source"] = ""
	return nil
}

// lister is the code's List, or nil unless it has one with the signature wanted.
func (c *userCode) lister() func(string) ([]string, error) {
	list, fits := c.list.(func(string) ([]string, error))
	if !fits {
		return nil
	}
	return func(root string) (_ []string, err error) {
		defer c.explain(&err)
		return list(root)
	}
}

func (c *userCode) preparer(asked operation, job *job) (preparer, error) {
	if asked.name == listOperation.name {
		return listing(job.text("root"), c.lister()), nil
	}
	found, prepare, err := c.bind(append([]operation{asked}, operations...), job.number("concurrency"))
	if err == nil && found.name != asked.name {
		return nil, mistakef(found.mistake, "%s is a %s, which is for --op %s", c.name, typeName(c.function), found.name)
	}
	return prepare, err
}

// bind finds the first of these operations that accepts the function's results.
func (c *userCode) bind(candidates []operation, concurrency int) (operation, preparer, error) {
	var signatures string
	for _, operation := range candidates {
		for _, bind := range operation.accepts {
			wanted, prepare := bind(c, concurrency)
			if prepare != nil {
				return operation, prepare, nil
			}
			if line := fmt.Sprintf("\n\t%s, for --op %s", wanted, operation.name); !strings.Contains(signatures, line) {
				signatures += line
			}
		}
	}
	return operation{}, nil, mistakef("no-function", "%s is a %s, but must be one of:%s", c.name, typeName(c.function), signatures)
}

// typeName writes a type as people do.
func typeName(value any) string {
	return strings.NewReplacer("[]uint8", "[]byte", "interface {}", "any").Replace(fmt.Sprintf("%T", value))
}
