package main

// oneByOne reads one file after another, and stops at the first error.
func oneByOne[P, T any](paths []P, _ int, read func(P) (T, error), consume func(int, T)) error {
	for index, path := range paths {
		result, err := read(path)
		if err != nil {
			return err
		}
		consume(index, result)
	}
	return nil
}
