package reader

import (
	"bytes"
	"os"
)

// ReadEach hands over each file in one buffer, which it then uses again.
func ReadEach(paths []string, consume func(int, []byte)) error {
	var buffer bytes.Buffer
	for index, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		buffer.Reset()
		_, err = buffer.ReadFrom(file)
		file.Close()
		if err != nil {
			return err
		}
		consume(index, buffer.Bytes())
	}
	return nil
}
