//! An archive for C and C++ for each target, laid out as `cmake --install` would.

use super::libraries::{Libraries, VERSION};
use super::target::Target;
use crate::build::notices;
use crate::{host, tools};
use anyhow::Result;
use std::path::Path;
use xshell::{Shell, cmd};

pub fn name(target: Target) -> String {
    format!("sameseed-{VERSION}-{}", target.0)
}

pub fn lay_out(sh: &Shell, libraries: &Libraries, folder: &Path) -> Result<Vec<String>> {
    let cmake = tools::cmake(sh)?;
    let (targets, scratch) = (libraries.targets(sh)?, sh.create_temp_dir()?);
    sh.create_dir(folder)?;
    for target in targets.iter().map(|name| Target(name)) {
        let name = name(target);
        fill(sh, &cmake, libraries, target, &scratch.path().join(&name))?;
        let (zip, _beside) = (folder.join(format!("{name}.zip")), sh.push_dir(scratch.path()));
        cmd!(sh, "{cmake} -E tar cf {zip} --format=zip {name}").quiet().run()?;
    }
    Ok(targets)
}

fn fill(sh: &Shell, cmake: &Path, from: &Libraries, target: Target, prefix: &Path) -> Result<()> {
    notices::copy_with_licences(sh, notices::CORE, prefix)?;
    host::copy_folder(sh, "include", &prefix.join("include"))?;
    let (built, lib) = (from.folder(target), sh.create_dir(prefix.join("lib"))?);
    sh.copy_file(built.join(target.static_name()), &lib)?;

    let mut settings = vec![
        ("prefix", prefix.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")),
        ("PROJECT_VERSION", VERSION.to_owned()),
        ("sameseed_static_name", target.static_name().to_owned()),
        ("sameseed_system_libs", target.system_libraries().join(";")),
        ("CMAKE_SIZEOF_VOID_P", if target.cpu().contains("64") { "8" } else { "4" }.to_owned()),
    ];
    if let Some(shared) = from.file(target, target.shared_name()) {
        let soname = target.soname();
        let loaded = soname.trim_start_matches("@rpath/").to_owned();
        let place =
            if loaded.ends_with(".dll") { sh.create_dir(prefix.join("bin"))? } else { lib.clone() };
        // A copy, since not every host can make or unpack a link.
        sh.copy_file(shared, place.join(&loaded))?;
        sh.copy_file(built.join(target.link_name()), &lib)?;
        settings.extend([
            ("sameseed_shared_name", loaded),
            ("sameseed_link_name", target.link_name().to_owned()),
            ("sameseed_soname", soname),
        ]);
    }
    let settings = settings.iter().map(|(name, value)| format!("-D{name}={value}"));
    Ok(cmd!(sh, "{cmake} {settings...} -P bindings/cpp/cmake/archive.cmake").quiet().run()?)
}
