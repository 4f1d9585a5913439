@tool
extends VBoxContainer
## Offers a copy of a .recipe file, since the file has no place for a designer's changes.

var _file: SameSeedRecipe


func _init(file: SameSeedRecipe) -> void:
	_file = file
	var note := Label.new()
	note.text = "To change the seed or a number, make a copy. It follows the text of this file."
	note.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	add_child(note)
	var button := Button.new()
	button.text = "Make an Editable Copy"
	button.pressed.connect(_make_copy)
	add_child(button)


func _ready() -> void:
	# A recipe that shows this file as its own is a copy already.
	var property := _property()
	visible = not (property and property.get_edited_object() is SameSeedRecipe)


## The property that holds the file, or null if the inspector shows the file alone.
func _property() -> EditorProperty:
	var ancestor := get_parent()
	while ancestor and ancestor is not EditorProperty:
		ancestor = ancestor.get_parent()
	return ancestor


func _make_copy() -> void:
	var property := _property()
	if property:
		property.emit_changed(property.get_edited_property(), _file.duplicate())
	else:
		_save_beside_the_file(_file.duplicate())


func _save_beside_the_file(copy: SameSeedRecipe) -> void:
	var stem := _file.resource_path.get_basename()
	var path := stem + ".tres"
	var number := 1
	while FileAccess.file_exists(path):
		number += 1
		path = "%s_%d.tres" % [stem, number]
	var error := ResourceSaver.save(copy, path)
	if error:
		push_error("Cannot save %s: %s" % [path, error_string(error)])
		return
	copy.take_over_path(path)
	EditorInterface.edit_resource.call_deferred(copy)
