@tool
extends Node
## As an autoload in the editor, opens each class's help and compares it with the class.

const INTERNAL := ["SameSeedEditorPlugin", "SameSeedRecipeLoader"]


func _ready() -> void:
	get_tree().node_added.connect(_unthread)


# It polls, because the editor reloads scripts as it starts, which cancels any `await`.
func _process(_delta: float) -> void:
	var classes := Array(ClassDB.get_class_list()).filter(_is_ours)
	if classes.is_empty() or EditorInterface.get_resource_filesystem().is_scanning():
		return
	var pages := classes.map(_page)
	if "" in pages:
		return
	for i in classes.size():
		_check(classes[i], pages[i])
	print("The editor has help for %d classes." % pages.size())
	set_process(false)


# Godot 4.6 can crash if a page is opened while another is being laid out on a thread.
func _unthread(node: Node) -> void:
	if node is RichTextLabel:
		node.threaded = false


func _check(kind: String, page: String) -> void:
	if "no description" in page or "[lb]" in page:
		push_error("the help of %s is unfinished:\n%s" % [kind, page])
	var text := RegEx.create_from_string("[^!-~]").sub(page, "", true)
	var members := ClassDB.class_get_property_list(kind, true).map(_property)
	for method in ClassDB.class_get_method_list(kind, true):
		if method.name.left(4) not in ["get_", "set_"] and not method.name.begins_with("_"):
			members.append(_method(method))
	for pattern: String in members:
		if not RegEx.create_from_string(pattern).search(text):
			push_error("the help of %s lacks %s" % [kind, pattern])


func _property(property: Dictionary) -> String:
	return _type(property) + property.name


func _method(method: Dictionary) -> String:
	var args := []
	for arg: Dictionary in method.args:
		args.append(arg.name + ":" + _type(arg))
	var qualifier := "static" if method.flags & METHOD_FLAG_STATIC else ""
	return "%s%s\\(%s\\)%s" % [_type(method["return"]), method.name, ",".join(args), qualifier]


func _type(value: Dictionary) -> String:
	if value.type == TYPE_NIL:
		return "(void|Variant)"
	if value.hint == PROPERTY_HINT_ARRAY_TYPE:
		return "Array\\[%s\\]" % value.hint_string
	return value.class_name if value.type == TYPE_OBJECT else type_string(value.type)


func _is_ours(kind: String) -> bool:
	return kind.begins_with("SameSeed") and kind not in INTERNAL


func _page(kind: String) -> String:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + kind)
	var page := editor.find_child(kind, true, false)
	var labels := page.find_children("*", "RichTextLabel", false, false) if page else []
	return labels[0].get_parsed_text() if labels else ""
