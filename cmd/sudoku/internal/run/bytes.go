package run

import (
	"context"
	"fmt"
	"io"
)

// Bytes reads a file that is not text, such as a font, up to so many bytes.
func (f *Files) Bytes(ctx context.Context, name string, largest int) ([]byte, error) {
	file, err := f.open(ctx, name, func() {})
	if err != nil {
		return nil, err
	}
	defer file.close()
	data, err := io.ReadAll(io.LimitReader(file, int64(largest)+1))
	if len(data) > largest {
		return nil, fmt.Errorf("over %d MiB", largest>>20)
	}
	return data, err
}
