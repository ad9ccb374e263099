//! The stack of divergent branches, whose entries are the first SGPRs in groups of four.

use super::{DONE, Emitted};
use crate::translate::Translated;
use crate::{Translator, Value, Word};

const ENTRY_WORDS: u16 = 4;

fn entry(depth: &Value) -> Translated<Vec<Word>> {
    Ok((depth.constant()? as u16 * ENTRY_WORDS..).take(ENTRY_WORDS.into()).map(Word::Scalar).collect())
}

pub fn branch_stack(translator: &mut Translator, depth: &Value, result: &Value) -> Emitted {
    translator.copy(&entry(depth)?, result.words())?;
    DONE
}

pub fn set_branch_stack(translator: &mut Translator, depth: &Value, value: &Value) -> Emitted {
    translator.copy(value.uniform()?, &entry(depth)?)?;
    DONE
}
