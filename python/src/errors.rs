//! The library's errors as exceptions.

use pyo3::exceptions::PyException;
use pyo3::{PyErr, create_exception};
use wavesmith::Renderer;

create_exception!(wavesmith, Error, PyException, "The base of wavesmith's exceptions.");
create_exception!(wavesmith, InputError, Error, "The code, the sizes or the arguments are wrong.");
create_exception!(wavesmith, NotModelledError, Error, "The kernel needs something that the simulator does not model.");
create_exception!(wavesmith, StoppedError, Error, "Time ran out. The text says where each wave stood.");

pub fn exception(error: wavesmith::Error) -> PyErr {
    let with_lines = error.render(&Renderer::plain());
    match error {
        wavesmith::Error::NotModelled { .. } => NotModelledError::new_err(with_lines),
        wavesmith::Error::Stopped { .. } => StoppedError::new_err(with_lines),
        wavesmith::Error::Text(_) => InputError::new_err(with_lines),
        _ => input_error(error),
    }
}

pub fn input_error(cause: impl ToString) -> PyErr {
    InputError::new_err(cause.to_string())
}
