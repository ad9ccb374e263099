//! Why a code object cannot be read, linked or loaded.

use crate::{MAX_OBJECT_BYTES, Place, VERSIONS};

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("it is not an AMD GPU code object, an offload bundle or a HIP program")]
    Unrecognized,
    #[error("it is a host program or library without GPU code: it has no `.hip_fatbin` section")]
    NoDeviceCode,
    #[error("it is damaged: {0}")]
    Damaged(String),
    #[error("it takes more than the limit of {} GiB", MAX_OBJECT_BYTES >> 30)]
    TooLarge,
    #[error("it has more than the limit of {0} sections")]
    TooManySections(usize),
    #[error("it is a code object of version {0}, but only {first} to {last} are supported", first = VERSIONS.start(), last = VERSIONS.end())]
    Version(u8),
    #[error("unknown target `{0}`; the targets are {known}", known = crate::target_id::known_processors())]
    UnknownProcessor(String),
    #[error("{0}")]
    TargetId(String),
    /// The relocation at `place` cannot be carried out.
    #[error("{message}")]
    Link { place: Place, message: String },
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    pub(crate) fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

impl From<object::Error> for Error {
    fn from(error: object::Error) -> Self {
        Self::damaged(error)
    }
}

impl From<object::write::Error> for Error {
    fn from(error: object::write::Error) -> Self {
        Self::damaged(error)
    }
}

impl From<gimli::Error> for Error {
    fn from(error: gimli::Error) -> Self {
        Self::Damaged(format!("in the line table: {error}"))
    }
}
