// Package safefile replaces a file in one step.
package safefile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write gives the file at path the content. If that fails, or ctx ends first, an
// existing file stays as it was. It keeps the file's permissions, follows a symbolic
// link, and writes straight into a device or a pipe, which ctx cannot stop.
func Write(ctx context.Context, path string, content io.WriterTo) error {
	// Opening it proves that the user may write to it, which a rename would not.
	old, err := os.OpenFile(path, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replace(ctx, path, nil, content)
	}
	if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		_, err = content.WriteTo(old)
		return cmp.Or(err, old.Close())
	}
	if err := cmp.Or(err, old.Close()); err != nil {
		return err
	}
	path, err = filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return replace(ctx, path, info, content)
}

func replace(ctx context.Context, path string, old fs.FileInfo, content io.WriterTo) error {
	// Unlike os.CreateTemp, this leaves a new file's permissions to the umask.
	name := filepath.Join(filepath.Dir(path), ".sudoku-"+rand.Text())
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = cmp.Or(fill(temp, old, content), temp.Close(), ctx.Err())
	if err == nil {
		err = os.Rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first error says more
	}
	return err
}

func fill(temp *os.File, old fs.FileInfo, content io.WriterTo) error {
	if old != nil {
		if err := temp.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	if _, err := content.WriteTo(temp); err != nil {
		return err
	}
	return temp.Sync()
}
