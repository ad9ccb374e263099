//! `wavesmith._native`: the crate `wavesmith` in Python's plain types.
//!
//! It knows nothing of NumPy, torch or Triton. `wavesmith/_native.pyi` describes it, and the package's Python code
//! makes the public API of it.

#![cfg(feature = "extension")]

mod errors;
mod memory;
mod outcome;
mod program;

// Its C functions are exported from this library too, so the wheel needs no second copy of the simulator.
use wavesmith_hip as _;

#[pyo3::pymodule]
mod _native {
    use std::ffi::OsString;
    use std::path::PathBuf;

    use pyo3::prelude::*;
    use pyo3::pybacked::PyBackedStr;
    use wavesmith::exec::Session;
    use wavesmith::{CheckReport, FindingKind, Launch, assembly, isa, lowering};

    #[pymodule_export]
    use crate::errors::{Error, InputError, NotModelledError, StoppedError};
    use crate::errors::{exception, input_error};
    #[pymodule_export]
    use crate::outcome::Outcome;
    #[pymodule_export]
    use crate::program::Program;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const MAX_BUFFER_BYTES: u64 = Launch::MAX_BUFFER_BYTES;
    #[pymodule_export]
    const UNWRITTEN_MARK: u32 = wavesmith::UNWRITTEN_MARK;

    #[pyfunction]
    fn targets() -> Vec<(&'static str, u8, Option<i64>)> {
        let facts = |target: &&'static isa::Target| {
            (target.name, isa::Isa::new(target).wave_size, target.parameter(isa::Parameter::LdsBytes))
        };
        isa::PROCESSORS.iter().map(facts).collect()
    }

    #[pyfunction]
    fn finding_kinds() -> Vec<&'static str> {
        FindingKind::FAULTS.map(FindingKind::name).to_vec()
    }

    /// `os.environ` raises an exception within for each that is unset, which adds up to a tenth of a small launch.
    #[pyfunction]
    fn variables(names: Vec<PyBackedStr>) -> Vec<Option<OsString>> {
        names.iter().map(|name| std::env::var_os(&**name)).collect()
    }

    /// The flags of the `wavesmith exec` that has started this process, if one has, as JSON.
    #[pyfunction]
    fn exec_settings() -> Option<String> {
        Session::of_command().map(|session| serde_json::json!(session.settings).to_string())
    }

    #[pyfunction]
    fn tell_exec_of_saving(launch_file: PathBuf) {
        if let Some(session) = Session::of_command() {
            session.saved(launch_file);
        }
    }

    #[pyfunction]
    fn memory_address(index: usize) -> u64 {
        Launch::memory_address(index)
    }

    #[pyfunction]
    fn assemble(py: Python, name: &str, text: &str, target: Option<&str>) -> PyResult<Vec<u8>> {
        let options = assembly::Options { target: parse_target(target)?, ..Default::default() };
        let loadable = py.detach(|| assembly::assemble(name, text, &options)?.link());
        Ok(loadable.map_err(|mistakes| exception(mistakes.into()))?.bytes)
    }

    #[pyfunction]
    fn disassemble(py: Python, code_object: &[u8]) -> PyResult<String> {
        py.detach(|| assembly::disassemble(code_object)).map_err(input_error)
    }

    #[pyfunction]
    fn lower(py: Python, name: &str, ir: &str, target: Option<&str>) -> PyResult<String> {
        let options = lowering::Options { target: parse_target(target)?.map(|id| id.processor), ..Default::default() };
        let lowered = py.detach(|| lowering::lower(name, ir, &options));
        Ok(lowered.map_err(|mistakes| exception(mistakes.into()))?.assembly)
    }

    #[pyfunction]
    fn check(
        py: Python,
        name: PathBuf,
        code: Option<&[u8]>,
        target: Option<&str>,
        kernel: Option<&str>,
    ) -> PyResult<(String, String, bool)> {
        let report = py.detach(|| match code {
            Some(code) => CheckReport::from_bytes(name, code, target, kernel),
            None => CheckReport::load(name, target, kernel),
        });
        let report = report.map_err(exception)?;
        Ok((serde_json::to_string(&report).map_err(input_error)?, report.to_string(), report.passed()))
    }

    #[pyfunction]
    fn command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| wavesmith::command::main(arguments.into_iter()))
    }

    fn parse_target(name: Option<&str>) -> PyResult<Option<assembly::TargetId>> {
        name.map(str::parse).transpose().map_err(input_error)
    }
}
