extends RefCounted
## Reads the fields of a line of the golden file, in order.

var _fields: PackedStringArray
var _next := 0


func _init(fields: PackedStringArray) -> void:
	_fields = fields


func is_done() -> bool:
	return _next == _fields.size()


## From 2^63 up it wraps, and so keeps its 64 bits.
func integer() -> int:
	var field := _take()
	var value := 0
	for digit in field.trim_prefix("-"):
		value = value * 10 + int(digit)
	return -value if field.begins_with("-") else value


## An integer, or a float's bits.
func bits() -> int:
	if not _fields[_next].begins_with("0x"):
		return integer()
	var field := _take()
	return field.substr(2, 8).hex_to_int() << 32 | field.substr(10).hex_to_int()


func real() -> float:
	return PackedInt64Array([bits()]).to_byte_array().decode_double(0)


func bytes() -> PackedByteArray:
	var pieces := _take().trim_prefix('"').trim_suffix('"').split("%")
	var decoded := pieces[0].to_ascii_buffer()
	for piece in pieces.slice(1):
		decoded += piece.left(2).hex_decode() + piece.substr(2).to_ascii_buffer()
	return decoded


func text() -> String:
	# Godot would drop a byte-order mark that came first.
	return ("x".to_ascii_buffer() + bytes()).get_string_from_utf8().substr(1)


func list() -> Array:
	var values := []
	_take()
	while _fields[_next] != "]":
		values.append(_value())
	_take()
	return values


## One name, or a list.
func names() -> Variant:
	if _fields[_next] == "[":
		return list()
	return text()


func pairs() -> Array:
	var values := list()
	return range(0, values.size(), 2).map(func(at: int) -> Array: return values.slice(at, at + 2))


func options() -> Dictionary:
	var values := {}
	_take()
	while _fields[_next] != "}":
		var key := _take()
		values[key] = _value()
	_take()
	return values


func _value() -> Variant:
	if _fields[_next].begins_with('"'):
		return text()
	if _fields[_next].begins_with("0x"):
		return real()
	return integer()


func _take() -> String:
	_next += 1
	return _fields[_next - 1]
