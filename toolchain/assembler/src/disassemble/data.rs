//! Prints kernel descriptors, variables and constants.

use wavesmith_code_object::{DESCRIPTOR_BYTES, Place};

use super::Printer;
use super::names::quoted;
use crate::descriptor::{self, DIRECTIVE_PREFIX};

impl Printer<'_, '_> {
    /// Prints the data from `start`, where `symbols` are, up to the offset `end`.
    pub(super) fn data(&mut self, start: Place, end: usize, symbols: &[usize]) {
        let mut offset = start.offset as usize;
        let descriptor = symbols
            .iter()
            .copied()
            .find(|&symbol| self.survey.kernel_of(symbol).is_some() && end - offset >= DESCRIPTOR_BYTES);
        for &symbol in symbols.iter().filter(|&&symbol| Some(symbol) != descriptor) {
            self.define(symbol);
            self.state_size(symbol, 0);
        }
        self.label(start);
        if descriptor.and_then(|symbol| self.descriptor(symbol)).is_some() {
            offset += DESCRIPTOR_BYTES;
        }
        while offset < end {
            offset += self.datum(Place { offset: offset as u64, ..start }, end);
        }
    }

    fn descriptor(&mut self, symbol: usize) -> Option<()> {
        let bytes = self.object.descriptor(&self.object.symbols[symbol])?;
        let kernel = self.names.symbol(self.survey.kernel_of(symbol)?);
        if let Some(directives) = descriptor::decode(&self.configuration, bytes) {
            self.out.line(format_args!("\t.amdhsa_kernel {kernel}"));
            for (name, value) in directives {
                self.out.line(format_args!("\t\t{DIRECTIVE_PREFIX}{name} {value}"));
            }
            self.out.line(format_args!("\t.end_amdhsa_kernel"));
            return Some(());
        }
        self.out.line(format_args!("; No directives make this descriptor, so it is given as data."));
        self.define(symbol);
        self.state_size(symbol, 0);
        let (before, rest) = bytes.split_at(descriptor::entry_field_offset(self.object.target.processor) as usize);
        self.out.data(before);
        self.out.line(format_args!("\t.quad {kernel}@rel64+{}", before.len()));
        self.out.data(&rest[size_of::<u64>()..]);
        Some(())
    }

    /// Prints the address at `place`, or else the bytes up to the next one, and gives their size.
    fn datum(&mut self, place: Place, end: usize) -> usize {
        let start = place.offset as usize;
        if let Some(reference) =
            self.survey.references.get(&place).filter(|reference| (4..=end - start).contains(&reference.size))
        {
            let directive = if reference.size == 8 { ".quad" } else { ".long" };
            self.out.line(format_args!("\t{directive} {}", reference.text.replace("@abs64", "")));
            return reference.size;
        }
        let size = self.next_mark(place).min(end) - start;
        let bytes = self.object.sections[place.section].bytes.get(start..start + size).unwrap_or_default();
        let length = bytes.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
        let is_text =
            (4..size).contains(&length) && bytes[..length].iter().all(|byte| matches!(byte, b' '..=b'~' | b'\n'));
        let shown = if is_text {
            self.out.line(format_args!("\t.asciz {}", quoted(&bytes[..length])));
            length + 1
        } else {
            let words = &bytes[..length.next_multiple_of(4).min(bytes.len())];
            self.out.data(words);
            words.len()
        };
        if shown < size {
            self.out.line(format_args!("\t.zero {}", size - shown));
        }
        size
    }

    /// The offset of the first label or reference after `place`.
    pub(super) fn next_mark(&self, place: Place) -> usize {
        let later = Place { offset: place.offset + 1, ..place }..Place { offset: u64::MAX, ..place };
        let reference = self.survey.references.range(later).next().map(|(next, _)| next.offset);
        reference.into_iter().chain(self.names.next_label(place)).min().map_or(usize::MAX, |offset| offset as usize)
    }
}
