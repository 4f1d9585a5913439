@tool
extends EditorInspectorPlugin
## Puts a picture, a summary and any error above the properties of the add-on's resources.

const CopyButton = preload("copy_button.gd")
const Preview = preload("preview.gd")
const Status = preload("status.gd")
const TextureScript = preload("../texture.gd")


static func is_ours(object: Object) -> bool:
	return (
		object is TextureScript or object.get_class().begins_with("SameSeed") and "error" in object
	)


func _can_handle(object: Object) -> bool:
	return is_ours(object)


func _parse_begin(object: Object) -> void:
	if "seed" in object:
		add_custom_control(Preview.new(object))
	add_custom_control(Status.new(object))
	if object is SameSeedRecipe and object.resource_path.get_extension().to_lower() == "recipe":
		add_custom_control(CopyButton.new(object))
