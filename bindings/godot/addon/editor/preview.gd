@tool
extends VBoxContainer
## A live picture of a resource, which can be dragged and zoomed. None of this view is saved.

const TextureScript = preload("../texture.gd")

const HEIGHT := 200

## The inspector builds its controls anew when the list of properties changes, so this keeps the
## centre, the step and the field of each resource.
static var _views := {}

var _texture := TextureScript.new()
var _picture := TextureRect.new()
var _fields := OptionButton.new()
var _caption := Label.new()

## The place in the middle, in world units.
var _centre := Vector2.ZERO


func _init(source: Resource) -> void:
	_texture.source = source
	_texture.changed.connect(_update_controls)

	_picture.texture = _texture
	_picture.expand_mode = TextureRect.EXPAND_IGNORE_SIZE
	_picture.custom_minimum_size.y = HEIGHT * EditorInterface.get_editor_scale()
	_picture.mouse_default_cursor_shape = CURSOR_DRAG
	_picture.gui_input.connect(_drag)
	_picture.resized.connect(_place)
	add_child(_picture)

	var row := HBoxContainer.new()
	_fields.visible = false
	_fields.fit_to_longest_item = false
	_fields.tooltip_text = "The field to show"
	_fields.item_selected.connect(_choose_field)
	row.add_child(_fields)
	_caption.size_flags_horizontal = SIZE_EXPAND_FILL
	_caption.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	_caption.mouse_filter = MOUSE_FILTER_PASS
	row.add_child(_caption)
	row.add_child(_zoom_button("ZoomLess", "Zoom out", 2.0))
	row.add_child(_zoom_button("ZoomMore", "Zoom in", 0.5))
	add_child(row)

	var view: Array = _views.get(source.get_instance_id(), [_centre, 1.0, ""])
	_centre = view[0]
	_texture.step = view[1]
	_texture.field = view[2]
	_place()


func _exit_tree() -> void:
	_views[_texture.source.get_instance_id()] = [_centre, _texture.step, _texture.field]


func _zoom_button(icon: String, tooltip: String, factor: float) -> Button:
	var button := Button.new()
	button.flat = true
	button.icon = EditorInterface.get_editor_theme().get_icon(icon, "EditorIcons")
	button.tooltip_text = tooltip
	button.pressed.connect(_zoom.bind(factor))
	return button


func _zoom(factor: float) -> void:
	_texture.step *= factor
	_place()


func _drag(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		_centre -= event.relative * _texture.step / EditorInterface.get_editor_scale()
		_place()


func _place() -> void:
	var pixels := (_picture.size / EditorInterface.get_editor_scale()).round().maxf(1)
	_texture.width = int(pixels.x)
	_texture.height = int(pixels.y)
	_texture.x0 = roundi(_centre.x / _texture.step - pixels.x / 2)
	_texture.y0 = roundi(_centre.y / _texture.step - pixels.y / 2)


func _choose_field(index: int) -> void:
	_texture.field = _fields.get_item_text(index) if index > 0 else ""


func _update_controls() -> void:
	var source := _texture.source
	# After an error, this is the last picture that could be drawn.
	_picture.modulate.a = 0.3 if _texture.error else 1.0
	if source.error:
		return
	var width := String.num(_texture.width * _texture.step, 3).trim_suffix(".0")
	_caption.text = _texture.error if _texture.error else "%s units wide" % width
	_caption.tooltip_text = _texture.error

	var names := PackedStringArray()
	if source is SameSeedRecipe:
		names = source.names
	elif source is SameSeedCells:
		names = ["value", "nearest", "second"]
	if _texture.field and _texture.field not in names:
		_texture.field = ""
	_fields.visible = not names.is_empty()
	_fields.clear()
	for field in PackedStringArray(["Map"]) + names:
		_fields.add_item(field)
	_fields.select(names.find(_texture.field) + 1)
