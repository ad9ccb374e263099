//! The built-in spec with one more file, which a user wrote.

use std::sync::Arc;

use crate::schema::Document;
use crate::{Diagnostics, Location, Operation, SourceFile, Spec};

/// A resolved spec, and the means to tell what a user's file added to it.
#[derive(Debug)]
pub struct Extension {
    /// Only the added operations have their bodies: the built-in ones are compiled already.
    pub spec: Spec,
    /// The number of the first added operation.
    pub first_operation: usize,
    /// The index of the first added intrinsic.
    pub first_intrinsic: usize,
    file: Arc<SourceFile>,
}

impl Extension {
    /// Checks `file` together with the `built_in` files, which are taken to be free of mistakes.
    pub fn load(built_in: &[Arc<SourceFile>], file: Arc<SourceFile>) -> Result<Extension, Diagnostics> {
        let diagnostics = Diagnostics::default();
        refuse_sections(&Document::read(&file, &diagnostics), &diagnostics);
        diagnostics.finish(())?;

        let is_added = |location: &Location| Arc::ptr_eq(&location.file, &file);
        let files = [built_in, std::slice::from_ref(&file)].concat();
        let spec = Spec::load_with_bodies(&files, |operation| is_added(&operation.location))?;
        let first_operation = spec.operations.partition_point(|operation| !is_added(&operation.location));
        let first_intrinsic = spec.lowering.intrinsics.partition_point(|intrinsic| !is_added(&intrinsic.location));

        let diagnostics = Diagnostics::default();
        spec.operations[first_operation..].iter().for_each(|operation| check_name(operation, &diagnostics));
        let (known, added) = spec.lowering.intrinsics.split_at(first_intrinsic);
        for intrinsic in added.iter().filter(|added| known.iter().any(|known| known.name == added.name)) {
            diagnostics.error(intrinsic.location.clone(), format!("`{}` is already an intrinsic", intrinsic.name));
        }
        diagnostics.finish(Extension { spec, first_operation, first_intrinsic, file })
    }

    /// Whether the user's file holds this place.
    pub fn holds(&self, location: &Location) -> bool {
        Arc::ptr_eq(&location.file, &self.file)
    }
}

/// These sections would change tables that are compiled already.
fn refuse_sections(Document { sections, outline }: &Document, diagnostics: &Diagnostics) {
    macro_rules! used {
        ($($name:ident)*) => { [$((!sections.$name.is_empty()).then_some(stringify!($name))),*] };
    }
    let used = used! {
        generations targets features parameters registers syntaxes checks names layouts counters queues groups hazards
        primitives rules
    };
    for name in used.into_iter().flatten() {
        let allowed = "`instructions`, `intrinsics`, `formats`, `classes` and `traits`";
        let message = format!("an extension cannot add `{name}`, only {allowed}");
        diagnostics.error(outline.root().key(name).key_location(), message);
    }
}

/// Generated items are named after their operations.
fn check_name(Operation { name, location, .. }: &Operation, diagnostics: &Diagnostics) {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'));
    if !name.starts_with(char::is_alphabetic) || !name.split('_').all(is_word) {
        let message = format!("`{name}` must start with a letter, and be lower-case words or numbers joined by `_`");
        diagnostics.error(location.clone(), message);
    }
}
