//! Metadata as the YAML of an assembly file.

use std::collections::HashMap;

use rmpv::Value;
use saphyr_parser::{Event, Parser};
use serde_yaml::Value as Yaml;

use super::{Document, Metadata, unreadable};
use crate::Error;

/// How deep lists and maps may nest.
const MAX_NESTING: usize = 16;

/// How many bytes of text aliases may repeat.
const MAX_REPEATED_BYTES: usize = 1 << 20;

/// A fault in the YAML form.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct YamlError {
    /// Counted from 0.
    pub line: usize,
    pub message: String,
}

impl From<serde_yaml::Error> for YamlError {
    fn from(error: serde_yaml::Error) -> Self {
        // The library's position counts from the start of the YAML, not of the file around it.
        let message = error.to_string().split(" at line ").next().unwrap_or_default().to_owned();
        Self { line: error.location().map_or(0, |location| location.line() - 1), message }
    }
}

impl Metadata {
    pub fn from_yaml(text: &str) -> Result<Self, YamlError> {
        check_size(text)?;
        let tree = serde_yaml::from_str(text)?;
        serde_yaml::from_str::<Document>(text)?;
        let metadata = Self(from_yaml(tree));
        metadata.kernels().map_err(|error| YamlError { line: 0, message: error.to_string() })?;
        Ok(metadata)
    }

    pub fn to_yaml(&self) -> Result<String, Error> {
        Ok(yaml_lines(&self.0)?.join("\n") + "\n")
    }
}

/// `serde_yaml` takes quadratic time on deep nesting, and copies what an alias stands for without a useful bound.
/// Syntax errors are left to it, since it is the more lenient reader.
fn check_size(text: &str) -> Result<(), YamlError> {
    let too_deep = || format!("lists and maps nest deeper than the limit of {MAX_NESTING}");
    // Each open list or map has its anchor, and the bytes before it.
    let (mut open, mut anchored_bytes, mut bytes, mut repeated) = (Vec::new(), HashMap::new(), 0, 0);
    for event in Parser::new_from_str(text) {
        let (event, span) = match event {
            Ok(event) => event,
            Err(error) if error.info().contains("recursion") => {
                return Err(YamlError { line: error.marker().line() - 1, message: too_deep() });
            }
            Err(_) => break,
        };
        bytes += 1;
        match event {
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => open.push((anchor, bytes)),
            Event::SequenceEnd | Event::MappingEnd => {
                anchored_bytes.extend(open.pop().map(|(anchor, before)| (anchor, bytes - before)));
            }
            Event::Scalar(text, _, anchor, _) => {
                anchored_bytes.insert(anchor, text.len());
                bytes += text.len();
            }
            Event::Alias(anchor) => {
                let size = anchored_bytes.get(&anchor).copied().unwrap_or(0);
                (bytes, repeated) = (bytes + size, repeated + size);
            }
            _ => {}
        }
        let line = span.start.line().saturating_sub(1);
        if open.len() > MAX_NESTING {
            return Err(YamlError { line, message: too_deep() });
        }
        if repeated > MAX_REPEATED_BYTES {
            let message = format!("aliases repeat more than the limit of {} MiB", MAX_REPEATED_BYTES >> 20);
            return Err(YamlError { line, message });
        }
    }
    Ok(())
}

fn from_yaml(yaml: Yaml) -> Value {
    match yaml {
        Yaml::Null => Value::Nil,
        Yaml::Bool(truth) => truth.into(),
        Yaml::Number(number) => match (number.as_u64(), number.as_i64()) {
            (Some(unsigned), _) => unsigned.into(),
            (_, Some(signed)) => signed.into(),
            _ => number.as_f64().unwrap_or(f64::NAN).into(),
        },
        Yaml::String(text) => text.into(),
        Yaml::Sequence(items) => items.into_iter().map(from_yaml).collect(),
        Yaml::Mapping(entries) => {
            let mut entries: Vec<_> =
                entries.into_iter().map(|(key, value)| (from_yaml(key), from_yaml(value))).collect();
            entries.sort_by(|(left, _), (right, _)| left.as_str().cmp(&right.as_str()));
            Value::Map(entries)
        }
        Yaml::Tagged(tagged) => match from_yaml(tagged.value) {
            other @ (Value::Boolean(_) | Value::Integer(_)) if tagged.tag == "str" => other.to_string().into(),
            value => value,
        },
    }
}

/// The lines of a value in block style. No library lets its caller choose what is quoted, and here an unquoted `;`
/// or `//` would start a comment of the assembly around it.
fn yaml_lines(value: &Value) -> Result<Vec<String>, Error> {
    let mut lines = Vec::new();
    match value {
        Value::Array(items) if !items.is_empty() => {
            for item in items {
                let markers = std::iter::once("- ").chain(std::iter::repeat("  "));
                lines.extend(markers.zip(yaml_lines(item)?).map(|(marker, line)| format!("{marker}{line}")));
            }
        }
        Value::Map(entries) if !entries.is_empty() => {
            for (key, value) in entries {
                let key = yaml_scalar(key).ok_or_else(|| unreadable("a key is not a scalar"))?;
                match yaml_scalar(value) {
                    Some(scalar) => lines.push(format!("{key}: {scalar}")),
                    None => {
                        lines.push(format!("{key}:"));
                        lines.extend(yaml_lines(value)?.iter().map(|line| format!("  {line}")));
                    }
                }
            }
        }
        _ => lines.push(yaml_scalar(value).ok_or_else(|| unreadable("a value is not text"))?),
    }
    Ok(lines)
}

/// The text of a value that fits on one line.
fn yaml_scalar(value: &Value) -> Option<String> {
    Some(match value {
        Value::Nil => "~".into(),
        Value::Boolean(_) | Value::Integer(_) => value.to_string(),
        Value::F32(_) | Value::F64(_) => serde_yaml::Number::from(value.as_f64()?).to_string(),
        Value::String(text) => yaml_string(text.as_str()?),
        Value::Array(items) if items.is_empty() => "[]".into(),
        Value::Map(entries) if entries.is_empty() => "{}".into(),
        _ => return None,
    })
}

fn yaml_string(text: &str) -> String {
    // LLVM guesses a scalar's type whether it is quoted or not, and takes an argument called `n` for `false`.
    const KEYWORDS: [&str; 11] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null", ".inf", ".nan"];
    let is_ambiguous = KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text)) || text.parse::<f64>().is_ok();
    let is_plain = text.starts_with(|first: char| first.is_ascii_alphabetic() || "_.".contains(first))
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_.-".contains(letter));
    if is_plain && !is_ambiguous {
        return text.to_owned();
    }
    let escaped = text.chars().map(|letter| match letter {
        '"' | '\\' => format!("\\{letter}"),
        ' '..='~' => letter.to_string(),
        _ => format!("\\U{:08x}", u32::from(letter)),
    });
    format!("{}\"{}\"", if is_ambiguous { "!str " } else { "" }, String::from_iter(escaped))
}

#[cfg(test)]
mod tests {
    use super::*;

    const YAML: &str = "\
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: k, .symbol: k.kd, .kernarg_segment_size: 4, .kernarg_segment_align: 4, .group_segment_fixed_size: 0,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 8, .vgpr_count: 1, .max_flat_workgroup_size: 64,
     .args: [{.name: !str n, .offset: 0, .size: 0x4, .value_kind: by_value}]}
";

    #[test]
    fn a_name_that_looks_like_a_truth_value_stays_a_string() {
        let metadata = Metadata::from_yaml(YAML).unwrap();
        assert_eq!(metadata.kernels().unwrap()[0].arguments[0].name.as_deref(), Some("n"));
        let printed = metadata.to_yaml().unwrap();
        assert!(printed.contains(".name: !str \"n\"\n"), "{printed}");
        assert_eq!(Metadata::from_yaml(&printed).unwrap(), metadata);
    }

    #[test]
    fn a_fault_is_reported_at_its_line() {
        let error = Metadata::from_yaml(&YAML.replace("by_value", "by_vlaue")).unwrap_err();
        assert_eq!(error.line, 4);
        assert!(error.message.contains("by_vlaue"), "{error}");
        let error = Metadata::from_yaml(&YAML.replace(".sgpr_count: 8,", "")).unwrap_err();
        assert!(error.message.contains("missing field `.sgpr_count`"), "{error}");
    }
}
