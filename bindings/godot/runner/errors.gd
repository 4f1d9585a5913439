@tool
extends Logger
## Keeps the errors that Godot reports, since a script cannot catch them.

static var messages: Array[String] = []
static var _mutex := Mutex.new()


## Claims the errors that an action causes, so that they do not fail the run.
static func during(action: Callable) -> Array[String]:
	var start := messages.size()
	action.call()
	var claimed := messages.slice(start)
	messages.resize(start)
	return claimed


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	_error_type: int,
	_backtraces: Array[ScriptBacktrace]
) -> void:
	_mutex.lock()
	messages.append(rationale if rationale else code)
	_mutex.unlock()
