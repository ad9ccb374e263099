//! A kernel's arguments as its callers see them, and as messages to them put it.

use crate::{Argument, KernelMetadata};

impl KernelMetadata {
    /// The arguments that a launch supplies. `None` if the kernel takes some, but the metadata leaves them out.
    pub fn explicit_arguments(&self) -> Option<Vec<&Argument>> {
        let described = !self.arguments.is_empty() || self.kernarg_segment_size == 0;
        described.then(|| self.arguments.iter().filter(|argument| argument.hidden_kind().is_none()).collect())
    }
}

impl Argument {
    /// Whether it points into global memory.
    pub fn is_pointer(&self) -> bool {
        self.value_kind == "global_buffer"
    }

    /// Such as ``argument 2 (`signal`)``, for the argument at index 1.
    pub fn title(&self, index: usize) -> String {
        let name = self.name.as_ref().map(|name| format!(" (`{}`)", name.escape_debug()));
        format!("argument {}{}", index + 1, name.unwrap_or_default())
    }

    /// Such as `a pointer` or `a value of 4 bytes`.
    pub fn kind(&self) -> String {
        let kind = match (self.value_kind.as_str(), self.size) {
            _ if self.is_pointer() => "a pointer".to_owned(),
            ("dynamic_shared_pointer", size) => format!("an LDS address of {size} bytes"),
            (_, 1) => "a value of 1 byte".to_owned(),
            (_, size) => format!("a value of {size} bytes"),
        };
        self.type_name.iter().fold(kind, |kind, type_name| format!("{kind} (`{}`)", type_name.escape_debug()))
    }
}
