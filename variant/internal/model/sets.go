package model

// SetsWithSum returns the sets of count digits, out of some, that have a total. It gives
// up, and reports that they are not few, once it has more than most.
func SetsWithSum(from Digits, count, total, most int) (sets []Digits, few bool) {
	var choose func(set, from Digits, count, total int)
	choose = func(set, from Digits, count, total int) {
		if count == 0 && total == 0 {
			sets = append(sets, set)
		}
		for ; count > 0 && from.Len() >= count && len(sets) <= most; from &^= 1 << from.Max() {
			top, spread := from.Max(), count*(count-1)/2
			if total > count*top-spread || total < count*from.Min()+spread {
				return
			}
			choose(set|1<<top, from&^(1<<top), count-1, total-top)
		}
	}
	choose(0, from, count, total)
	return sets, len(sets) <= most
}
