//! What the translator knows of a value: where its words will be when the instruction runs.

use super::NotModelled;
use crate::kernel::Kernel;
use crate::memory::{Address, LaneUpdate};
use crate::{Matrix, ROW_LANES, Row, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Constant(u32),
    /// One of the wave's [`slot`](crate::slot)s.
    Scalar(u16),
    /// The first row of a register among the wave's rows.
    Vector(u16),
}

impl Word {
    pub fn pair(bits: u64) -> [Self; 2] {
        [Self::Constant(bits as u32), Self::Constant((bits >> 32) as u32)]
    }

    pub fn constant(self) -> Option<u32> {
        match self {
            Self::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn is_vector(self) -> bool {
        matches!(self, Self::Vector(_))
    }

    /// The next words of a mask, whose first word this is.
    #[inline(always)]
    pub(crate) fn after(self, words: usize) -> Self {
        match self {
            Self::Scalar(slot) => Self::Scalar(slot + words as u16),
            other => other,
        }
    }

    /// The value in one lane of the wave.
    #[inline(always)]
    pub fn read(self, wave: &Wave, lane: usize) -> u32 {
        match self {
            Self::Constant(value) => value,
            Self::Scalar(slot) => wave.scalar(slot),
            Self::Vector(row) => wave.rows[usize::from(row) + lane / ROW_LANES].0[lane % ROW_LANES],
        }
    }

    #[inline(always)]
    pub fn write(self, wave: &mut Wave, lane: usize, value: u32) {
        match self {
            Self::Constant(_) => unreachable!("a destination is a register or a temporary"),
            Self::Scalar(slot) => wave.set_scalar(slot, value),
            Self::Vector(row) => wave.rows[usize::from(row) + lane / ROW_LANES].0[lane % ROW_LANES] = value,
        }
    }

    /// The values in one half of the wave.
    #[inline(always)]
    pub fn row(self, wave: &Wave, half: usize) -> Row {
        match self {
            Self::Vector(row) => wave.rows[usize::from(row) + half],
            uniform => Row::splat(uniform.read(wave, 0)),
        }
    }
}

/// An argument or a result of an action, or a local of a body.
#[derive(Clone, Default)]
pub enum Value {
    #[default]
    Nothing,
    Words(Vec<Word>),
    Address(Address),
    Matrix(Box<Matrix>),
    /// A type, as its size in bytes.
    Size(u32),
    /// A kernel whose first input is the old value, and its other inputs.
    Closure(&'static Kernel, Vec<Word>),
}

/// The spec's checker has matched each argument with its action's signature, so these do not fail on the kind.
impl Value {
    pub fn words(&self) -> &[Word] {
        match self {
            Self::Words(words) => words,
            _ => &[],
        }
    }

    pub fn word(&self) -> Word {
        self.words()[0]
    }

    pub fn address(&self) -> Address {
        let Self::Address(address) = self else { unreachable!("expected an address") };
        *address
    }

    pub fn matrix(&self) -> &Matrix {
        let Self::Matrix(matrix) = self else { unreachable!("expected a matrix") };
        matrix
    }

    pub fn size(&self) -> u32 {
        let Self::Size(size) = self else { unreachable!("expected a type") };
        *size
    }

    /// An update of a barrier cell, which may land after the registers have changed and so cannot read any.
    pub(crate) fn cell_update(&self) -> Result<LaneUpdate, NotModelled> {
        match self {
            Self::Closure(kernel, _) if (kernel.exact.inputs, kernel.exact.outputs) == (2, 2) => Ok(kernel.exact.lane),
            _ => Err(NotModelled::new("an update that lands later takes two words and nothing else")),
        }
    }

    /// A value that the action needs to know at translation.
    pub fn constant(&self) -> Result<u32, NotModelled> {
        self.word().constant().ok_or_else(|| NotModelled::new("a register stands where only a constant is modelled"))
    }

    /// A value that the action needs to be the same in all lanes.
    pub fn uniform(&self) -> Result<&[Word], NotModelled> {
        if self.words().iter().any(|word| word.is_vector()) {
            return Err(NotModelled::new("a vector register stands where only a scalar is modelled"));
        }
        Ok(self.words())
    }
}
