extends SceneTree
## Readies a node of the script that the first user argument names, and fails on any error.

const Errors = preload("errors.gd")


func _initialize() -> void:
	OS.add_logger(Errors.new())
	root.add_child(load(OS.get_cmdline_user_args()[0]).new())


func _process(_delta: float) -> bool:
	if root.get_child_count() > 0 and root.get_child(0).get("is_running"):
		return false
	for message in Errors.messages:
		print("error: ", message)
	quit(0 if Errors.messages.is_empty() else 1)
	return true
