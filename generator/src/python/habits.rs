//! Hidden parameters that catch what people who are used to NumPy pass, so that the error can give
//! our spelling. `*args` and `**kwargs` would too, but slow every call.

use super::member::Member;
use sameseed_api::Kind;

pub struct Habit {
    pub name: String,
    /// Otherwise it catches an argument after our last.
    pub is_keyword: bool,
    pub advice: String,
}

/// The generator's draws have them, as does any call that NumPy would pass one of our keywords to
/// by its place.
pub fn habits(member: Member) -> Vec<Habit> {
    let (mut keywords, mut strays) = (Vec::new(), Vec::new());
    let stray = |name, advice| Habit { name: format!("stray_{name}"), is_keyword: false, advice };
    for param in member.fields() {
        let Some((theirs, how)) = param.in_numpy else { continue };
        let (ours, fix) = (param.name, format!("pass {}={how}", param.name));
        let advice = format!("{theirs}= is NumPy's spelling: {fix}");
        keywords.push(Habit { name: theirs.into(), is_keyword: true, advice });
        if param.keyword_only {
            let advice =
                format!("{ours} must be given by name, and is not NumPy's {theirs}: {fix}");
            strays.push(stray(theirs, advice));
        }
    }
    if member.class.kind == Kind::Generator && member.is_draw() {
        let advice = "there are too many arguments. If the last one is the size, pass size=";
        strays.push(stray("size", advice.into()));
    }
    if strays.is_empty() { Vec::new() } else { keywords.into_iter().chain(strays).collect() }
}
