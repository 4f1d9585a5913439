extends RefCounted
## The steps whose shape is GDScript's own. Each is named `step_` and then its call.

const Fields = preload("fields.gd")
const Results = preload("results.gd")
const SMALLEST_INT := Results.SMALLEST_INT


func step_new(_rng: SameSeedRng, args: Fields) -> SameSeedRng:
	var engine := args.text()
	return SameSeedRng.create(args.integer(), engine)


func step_from_text(_rng: SameSeedRng, args: Fields) -> SameSeedRng:
	var engine := args.text()
	return SameSeedRng.create(args.text(), engine)


func step_from_bytes(_rng: SameSeedRng, args: Fields) -> SameSeedRng:
	var engine := args.text()
	return SameSeedRng.create(args.bytes(), engine)


func step_from_os(_rng: SameSeedRng, args: Fields) -> SameSeedRng:
	return SameSeedRng.from_os(args.text())


func step_from_words(_rng: SameSeedRng, args: Fields) -> SameSeedRng:
	var engine := args.text()
	return SameSeedRng.from_words(engine, args.list())


func step_derive(rng: SameSeedRng, args: Fields) -> SameSeedRng:
	return rng.derive(args.integer())


func step_derive_text(rng: SameSeedRng, args: Fields) -> SameSeedRng:
	return rng.derive(args.text())


func step_words(rng: SameSeedRng, _args: Fields) -> PackedInt64Array:
	return rng.words()


func step_bytes(rng: SameSeedRng, args: Fields) -> PackedByteArray:
	return rng.bytes(args.integer())


func step_pick(rng: SameSeedRng, args: Fields) -> Variant:
	return rng.pick(range(args.integer()))


func step_shuffle(rng: SameSeedRng, args: Fields) -> Array:
	var items := range(args.integer())
	rng.shuffle(items)
	return items


func step_sample(rng: SameSeedRng, args: Fields) -> PackedInt64Array:
	var n := args.integer()
	return rng.sample_indices(n, args.integer())


func step_sample_weighted(rng: SameSeedRng, args: Fields) -> Variant:
	var k := args.integer()
	var weights := args.list()
	return rng.sample(range(weights.size()), k, weights)


func step_checksum(_rng: SameSeedRng, args: Fields) -> int:
	return SameSeedMath.checksum(args.integer(), args.real())


func step_checksum_integer(_rng: SameSeedRng, args: Fields) -> int:
	return SameSeedMath.checksum(args.integer(), args.integer())


func step_checksum_text(_rng: SameSeedRng, args: Fields) -> int:
	return SameSeedMath.checksum(args.integer(), args.text())


func step_checksum_list(_rng: SameSeedRng, args: Fields) -> int:
	return SameSeedMath.checksum(args.integer(), args.list())


# An `n` from 2^63 up is no int, so these three make the same draws by other calls.


func step_below(rng: SameSeedRng, args: Fields) -> int:
	var n := args.integer()
	if n >= 0:
		return rng.below(n)
	return rng.between(SMALLEST_INT, (n - 1) ^ SMALLEST_INT) ^ SMALLEST_INT


func step_fill_below(rng: SameSeedRng, args: Fields) -> PackedInt64Array:
	var n := args.integer()
	var count := args.integer()
	if n >= 0:
		return rng.below_array(count, n)
	var values := rng.between_array(count, SMALLEST_INT, (n - 1) ^ SMALLEST_INT)
	for i in count:
		values[i] ^= SMALLEST_INT
	return values


func step_discard(rng: SameSeedRng, args: Fields) -> void:
	var n := args.integer()
	while n < 0:
		rng.discard(Results.LARGEST_INT)
		n -= Results.LARGEST_INT
	rng.discard(n)
