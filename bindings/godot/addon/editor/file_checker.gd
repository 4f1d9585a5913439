@tool
extends Node
## Loads each new or changed .recipe file, so that a mistake is reported before anything uses it.

## For each path, its time of change when it was last seen.
var _times := {}


func _ready() -> void:
	var files := EditorInterface.get_resource_filesystem()
	files.filesystem_changed.connect(_check_all)
	files.sources_changed.connect(_check_all.unbind(1))


func _check_all() -> void:
	_check(EditorInterface.get_resource_filesystem().get_filesystem())


func _check(folder: EditorFileSystemDirectory) -> void:
	for index in folder.get_subdir_count():
		_check(folder.get_subdir(index))
	for index in folder.get_file_count():
		if folder.get_file(index).get_extension().to_lower() != "recipe":
			continue
		var path := folder.get_file_path(index)
		if _times.get(path) != FileAccess.get_modified_time(path):
			_times[path] = FileAccess.get_modified_time(path)
			# This does nothing to a file that is in use. The editor reloads that one itself.
			load(path)
