@tool
extends Label
## A resource's error, or else a summary of what its properties mean.

const MOST_LINES := 12

var _resource: Resource
var _property_names: Array


func _init(resource: Resource) -> void:
	_resource = resource
	_property_names = _list_property_names()
	autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	# A worker thread may set a property.
	resource.changed.connect(_update, CONNECT_DEFERRED)


func _ready() -> void:
	_update()


# A recipe has a property for each plain number in its text. Showing a new list would destroy the
# box for that text, so it waits until the designer has left the box.
func _process(_delta: float) -> void:
	var boxes := EditorInterface.get_inspector().find_children("*", "TextEdit", true, false)
	if boxes.any(func(it: TextEdit) -> bool: return it.has_focus()):
		return
	set_process(false)
	if _list_property_names() != _property_names:
		_property_names = _list_property_names()
		_resource.notify_property_list_changed()


func _update() -> void:
	var error: String = _resource.error
	text = error if error else _summary()
	visible = not text.is_empty()
	var color := "error_color" if error else "font_color"
	add_theme_color_override("font_color", get_theme_color(color, "Editor"))
	set_process(true)


func _list_property_names() -> Array:
	return _resource.get_property_list().map(func(it: Dictionary) -> String: return it.name)


func _summary() -> String:
	if _resource is SameSeedDice:
		return "The total is from %d to %d." % [_resource.min, _resource.max]
	if _resource is not SameSeedLoot:
		return ""
	var lines := PackedStringArray()
	for item: String in _resource.names().slice(0, MOST_LINES):
		lines.append("%s: %s%%" % [item, String.num(100 * _resource.chance(item), 3)])
	if _resource.len > MOST_LINES:
		lines.append("and %d more" % (_resource.len - MOST_LINES))
	return "\n".join(lines)
