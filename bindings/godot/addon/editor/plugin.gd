@tool
extends Node
## The add-on's part of the editor. The library makes it the child of an `EditorPlugin`.

const FileChecker = preload("file_checker.gd")
const Inspector = preload("inspector.gd")

var _inspector := Inspector.new()

@onready var _plugin: EditorPlugin = get_parent()


func _ready() -> void:
	add_child(FileChecker.new())
	_plugin.add_inspector_plugin(_inspector)
	_plugin.add_undo_redo_inspector_hook_callback(_keep_for_undo)
	_plugin.add_undo_redo_inspector_hook_callback(_keep_the_typed_number)
	_plugin.resource_saved.connect(_follow_after_save_as)


func _exit_tree() -> void:
	_plugin.remove_inspector_plugin(_inspector)
	_plugin.remove_undo_redo_inspector_hook_callback(_keep_for_undo)
	_plugin.remove_undo_redo_inspector_hook_callback(_keep_the_typed_number)


## A seed replaces a generator, and a file replaces a text. Undo must bring those back too.
func _keep_for_undo(undo: Object, object: Object, property: String, _value: Variant) -> void:
	if not Inspector.is_ours(object):
		return
	if property == "seed" and '"rng":' in object.saved:
		undo.add_undo_property(object, "rng", object.rng)
	elif property == "file" and not object.file:
		undo.add_undo_property(object, "text", object.text)


## A slider counts steps from its least value, and so turns 0.07 into 0.07000000000000006. That
## would be another world than 0.07 gives in code.
func _keep_the_typed_number(undo: Object, object: Object, property: String, value: Variant) -> void:
	if not Inspector.is_ours(object):
		return
	if value is float and value != object.property_get_revert(property):
		undo.add_do_property(object, property, _as_typed(value))
	elif property == "entries":
		var entries: Dictionary = value.duplicate()
		for item: String in entries:
			if entries[item] != object.entries.get(item):
				entries[item] = _as_typed(entries[item])
		undo.add_do_property(object, property, entries)


func _as_typed(number: float) -> float:
	return String.num(number, 9).to_float() if absf(number) < 1e6 else number


## "Save As" moves the resource of a .recipe file to the new path, which makes it a copy.
func _follow_after_save_as(resource: Resource) -> void:
	if resource is SameSeedRecipe and resource.get("file_path"):
		resource.set("file_path", resource.get("file_path"))
		# Only now does it name the file in a way that Godot updates when the file moves.
		ResourceSaver.save(resource)
