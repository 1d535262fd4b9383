package main

import "hash/crc32"

// chunks is the read operation, for a reader that gives a file in chunks. One goroutine reuses it from file to file.
type chunks struct {
	audit       *audit
	share       *share
	file        int
	size        int64
	first, last byte
	checksum    uint32
}

// chunks gives the operation for a tuned style's reader of this number, which never holds a whole file.
func (p *pass) chunks(reader int) chunks {
	return chunks{audit: p.audit, share: p.share(reader)}
}

func (c *chunks) start(file int) {
	*c = chunks{audit: c.audit, share: c.share, file: file}
	if c.audit != nil {
		c.audit.enter()
	}
}

func (c *chunks) add(chunk []byte) {
	if len(chunk) == 0 {
		return
	}
	if c.size == 0 {
		c.first = chunk[0]
	}
	c.last = chunk[len(chunk)-1]
	c.size += int64(len(chunk))
	if c.audit != nil {
		c.checksum = crc32.Update(c.checksum, crc32.IEEETable, chunk)
	}
}

func (c *chunks) finish() {
	c.share.finish(c.file, c.size, byteSample(c.first, c.last))
	if c.audit != nil {
		c.audit.add(c.file, c.size, c.checksum)
		c.audit.leave()
	}
}
