## Looks at what calls give. Arrays are long, so nothing here loops in GDScript.

const LARGEST_INT := 0x7FFF_FFFF_FFFF_FFFF
const SMALLEST_INT := ~LARGEST_INT


## A result laid flat, as the golden file checks it: each number in 8 bytes.
static func flat(result: Variant) -> PackedByteArray:
	var numbers: Variant = result
	match typeof(result):
		TYPE_NIL:
			return PackedByteArray()
		TYPE_BOOL, TYPE_INT:
			numbers = PackedInt64Array([int(result)])
		TYPE_FLOAT:
			numbers = PackedFloat64Array([result])
		TYPE_VECTOR2I:
			numbers = PackedInt64Array([result.x, result.y])
		TYPE_ARRAY when result.get_typed_builtin() == TYPE_VECTOR2I:
			numbers = PackedInt64Array()
			for vector: Vector2i in result:
				numbers.append_array([vector.x, vector.y])
		TYPE_ARRAY, TYPE_PACKED_BYTE_ARRAY:
			numbers = PackedInt64Array(Array(result))
		TYPE_PACKED_FLOAT32_ARRAY:
			numbers = PackedFloat64Array(Array(result))
		TYPE_DICTIONARY:
			numbers = PackedInt64Array([result.total])
			for die: Dictionary in result.dice:
				numbers.append_array([die.sides, die.face, int(die.counted)])
		TYPE_VECTOR3, TYPE_PACKED_VECTOR3_ARRAY:
			return flat(_singles(result).to_float32_array())
	return numbers.to_byte_array()


## The CRC-32, from the end of a gzip stream.
static func crc(bytes: PackedByteArray) -> int:
	if bytes.is_empty():
		return 0
	var stream := bytes.compress(FileAccess.COMPRESSION_GZIP)
	return stream.decode_u32(stream.size() - 8)


## Checks that vectors are the exact numbers in single precision, and returns those numbers.
static func alike(vectors: Variant, exact: PackedFloat64Array) -> PackedFloat64Array:
	var is_alike := _singles(vectors) == PackedFloat32Array(Array(exact)).to_byte_array()
	if not (is_alike or (is_fallback(vectors) and exact.is_empty())):
		push_error("the vectors differ from the exact numbers")
	return exact


## Whether it is what a refused call of its type gives.
static func is_fallback(result: Variant) -> bool:
	match typeof(result):
		TYPE_NIL, TYPE_OBJECT, TYPE_BOOL:
			return not result
		TYPE_INT:
			return result == SMALLEST_INT
		TYPE_FLOAT:
			return is_nan(result)
		TYPE_VECTOR2I:
			return result == Vector2i.MIN
		TYPE_VECTOR2, TYPE_VECTOR3, TYPE_QUATERNION:
			return is_nan(result.x) and is_nan(result.y)
	return result.is_empty()


static func _singles(vectors: Variant) -> PackedByteArray:
	if vectors is Vector2:
		return PackedVector2Array([vectors]).to_byte_array()
	if vectors is Vector3:
		return PackedVector3Array([vectors]).to_byte_array()
	if vectors is Quaternion:
		return PackedFloat32Array([vectors.x, vectors.y, vectors.z, vectors.w]).to_byte_array()
	return vectors.to_byte_array()
