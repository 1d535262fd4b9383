package main

import "slices"

// bind is the binder for results of type T.
func (r results[T]) bind(c *userCode, concurrency int) (wanted string, _ preparer) {
	switch c.name {
	case "Read":
		read, fits := c.function.(func(string) (T, error))
		if !fits {
			return typeName(read), nil
		}
		return "", r.callRead(c, read, concurrency)
	case "ReadAll":
		readAll, fits := c.function.(func([]string) ([]T, error))
		if !fits {
			return typeName(readAll), nil
		}
		return "", r.callReadEach(c, func(paths []string, consume func(int, T)) error {
			all, err := readAll(paths)
			for index := 0; err == nil && index < len(all); index++ {
				consume(index, all[index])
			}
			return err
		})
	default:
		readEach, fits := c.function.(func([]string, func(int, T)) error)
		if !fits {
			return typeName(readEach), nil
		}
		return "", r.callReadEach(c, readEach)
	}
}

func (r results[T]) callRead(c *userCode, read func(string) (T, error), concurrency int) preparer {
	styleName := "goroutines"
	if concurrency == 1 {
		styleName = "sync"
	}
	return schedule(styleName, func(path string) (_ T, err error) {
		defer c.explain(&err)
		return read(path)
	}, r)
}

func (r results[T]) callReadEach(c *userCode, readEach func([]string, func(int, T)) error) preparer {
	call := func(paths []string, consume func(int, T)) (err error) {
		defer c.explain(&err)
		return readEach(paths, consume)
	}
	return func(p *pass) func() error {
		paths := slices.Clone(p.paths) // the code may change its list
		consume := r.consumer(p)
		return func() error {
			files, err := p.files(1)
			if err != nil {
				return err
			}
			if p.tree != nil {
				paths = paths[:0]
				for _, file := range files {
					paths = append(paths, p.paths[file])
				}
			}
			return call(paths, func(index int, result T) {
				if index < 0 || index >= len(files) {
					p.fail(mistakef("extra", "%s gave a result for index %d, but has %d paths", c.name, index, len(files)))
					return
				}
				consume(files[index], result)
			})
		}
	}
}
