//! Instructions and intrinsics of a program's own.

use std::sync::OnceLock;
use std::{fmt, ptr};

use wavesmith_encoding::extension::{self, Tables};
use wavesmith_machine::behaviour::Behaviour;

/// What [`extend_isa!`](crate::extend_isa) makes of a spec file. Keep it in a `static`, and [install](Self::install) it.
pub struct Extension {
    file: &'static str,
    tables: &'static Tables,
    behaviours: &'static [Behaviour],
}

/// A process can have only one extension, since each is checked against the built-in spec alone.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot install {refused}: {installed} is installed, and a process can have only one extension")]
pub struct AlreadyExtended {
    /// The file of the extension that is in effect.
    pub installed: &'static str,
    /// The file of the other one.
    pub refused: &'static str,
}

impl Extension {
    #[doc(hidden)]
    pub const fn new(file: &'static str, tables: &'static Tables, behaviours: &'static [Behaviour]) -> Self {
        Self { file, tables, behaviours }
    }

    /// Adds the instructions and intrinsics to their targets, for the rest of the process and on all its threads.
    ///
    /// An [`Isa`](crate::isa::Isa) that was made earlier stays as it is. Installing the same extension again does
    /// nothing, so each test may start with this call.
    pub fn install(&'static self) -> Result<(), AlreadyExtended> {
        static INSTALLED: OnceLock<&Extension> = OnceLock::new();
        let installed = *INSTALLED.get_or_init(|| {
            wavesmith_engine::install_behaviours(self.behaviours);
            extension::install(self.tables, wavesmith_tables::hazards::of);
            self
        });
        match ptr::eq(installed, self) {
            true => Ok(()),
            false => Err(AlreadyExtended { installed: installed.file, refused: self.file }),
        }
    }
}

impl fmt::Debug for Extension {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_tuple("Extension").field(&self.file).finish()
    }
}
