package phrases

import "maps"

// With returns the catalogue with more phrases. A package that has words of its own embeds
// them itself, so that a game does not link those of a book.
func (c Catalogue) With(more map[string]string) Catalogue {
	own := table{}
	if c.own != nil {
		maps.Copy(own, *c.own)
	}
	maps.Copy(own, more)
	return Catalogue{&own}
}
