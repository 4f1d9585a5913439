extends "suite.gd"
## The types that `SameSeedMath` takes. The replay has its values.


func test_a_checksum_counts_numbers_by_value() -> void:
	var expected := SameSeedMath.checksum(SameSeedMath.checksum(5, 1), 0.0)
	var typed: Array[int] = [1, 0]
	for list: Variant in [
		typed,
		[true, -0.0],
		PackedByteArray(typed),
		PackedInt32Array(typed),
		PackedInt64Array(typed),
		PackedFloat32Array(typed),
		PackedFloat64Array(typed),
	]:
		same(SameSeedMath.checksum(5, list), expected)
	same(SameSeedMath.checksum(5, PackedInt32Array()), 5)
	same(SameSeedMath.checksum(5, &"orc"), SameSeedMath.checksum(5, "orc"))


func test_a_checksum_never_guesses() -> void:
	for bad: Variant in [null, {}, Vector2.ONE, PackedVector2Array(), rng]:
		refused("value must be a number", SameSeedMath.checksum, [0, bad])
	refused("value[1] must be a number", SameSeedMath.checksum, [0, [1, "2"]])
	refused("running must not be negative", SameSeedMath.checksum, [-1, 0])


func test_arrays() -> void:
	same(SameSeedMath.pow_array(PackedInt32Array([2, -3]), [3]), PackedFloat64Array([8, -27]))
	refused("xs must be an Array", SameSeedMath.sin_array, [1.0])
