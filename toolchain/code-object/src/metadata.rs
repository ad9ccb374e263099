//! The note that tells a runtime how to launch each kernel: MessagePack in a code object, YAML in assembly.

use object::read::elf::NoteIterator;
use object::{LittleEndian, elf};
use rmpv::Value;
use serde::{Deserialize, Deserializer};
use serde_yaml::Value as Yaml;

use crate::read::Header;
use crate::{Error, Object, Section};

const NOTE_OWNER: &[u8] = b"AMDGPU";
const NT_AMDGPU_METADATA: elf::NoteType = elf::NoteType(32);
const NOTE_ALIGNMENT: usize = 4;
const MAX_DEPTH: usize = 64;

/// One metadata note, with every key that it has, known or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Metadata(Value);

/// The keys that LLVM insists on.
#[derive(Deserialize)]
struct Document {
    #[serde(rename = "amdhsa.kernels")]
    kernels: Vec<KernelMetadata>,
    #[serde(rename = "amdhsa.version")]
    _version: [u32; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct KernelMetadata {
    #[serde(rename = ".name")]
    pub name: String,
    /// The symbol of its descriptor.
    #[serde(rename = ".symbol")]
    pub symbol: String,
    #[serde(rename = ".args", default)]
    pub arguments: Vec<Argument>,
    #[serde(rename = ".kernarg_segment_size")]
    pub kernarg_segment_size: u32,
    #[serde(rename = ".kernarg_segment_align")]
    pub kernarg_segment_align: u32,
    #[serde(rename = ".group_segment_fixed_size")]
    pub group_segment_fixed_size: u32,
    #[serde(rename = ".private_segment_fixed_size")]
    pub private_segment_fixed_size: u32,
    #[serde(rename = ".wavefront_size")]
    pub wavefront_size: u32,
    #[serde(rename = ".sgpr_count")]
    pub sgpr_count: u32,
    #[serde(rename = ".vgpr_count")]
    pub vgpr_count: u32,
    #[serde(rename = ".max_flat_workgroup_size")]
    pub max_flat_workgroup_size: u32,
    #[serde(rename = ".reqd_workgroup_size")]
    pub required_workgroup_size: Option<[u32; 3]>,
    #[serde(rename = ".cluster_dims")]
    pub cluster_dims: Option<[u32; 3]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct Argument {
    #[serde(rename = ".name")]
    pub name: Option<String>,
    #[serde(rename = ".type_name")]
    pub type_name: Option<String>,
    #[serde(rename = ".offset")]
    pub offset: u32,
    #[serde(rename = ".size")]
    pub size: u32,
    /// Such as `global_buffer`, `by_value` or `hidden_block_count_x`.
    #[serde(rename = ".value_kind", deserialize_with = "value_kind")]
    pub value_kind: String,
    #[serde(rename = ".address_space")]
    pub address_space: Option<String>,
    /// For a `dynamic_shared_pointer`, the alignment of its LDS.
    #[serde(rename = ".pointee_align")]
    pub pointee_align: Option<u32>,
}

impl Argument {
    /// For an argument that the runtime supplies, its kind without `hidden_`.
    pub fn hidden_kind(&self) -> Option<&str> {
        self.value_kind.strip_prefix("hidden_")
    }
}

fn value_kind<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    const EXPLICIT: &[&str] =
        &["by_value", "global_buffer", "dynamic_shared_pointer", "sampler", "image", "pipe", "queue"];
    let kind = String::deserialize(deserializer)?;
    let known = EXPLICIT.contains(&kind.as_str()) || kind.starts_with("hidden_");
    if known { Ok(kind) } else { Err(serde::de::Error::unknown_variant(&kind, EXPLICIT)) }
}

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
        let tree = serde_yaml::from_str(text)?;
        serde_yaml::from_str::<Document>(text)?;
        let metadata = Self(from_yaml(tree));
        metadata.kernels().map_err(|error| YamlError { line: 0, message: error.to_string() })?;
        Ok(metadata)
    }

    pub fn to_yaml(&self) -> Result<String, Error> {
        Ok(yaml_lines(&self.0)?.join("\n") + "\n")
    }

    pub fn kernels(&self) -> Result<Vec<KernelMetadata>, Error> {
        Ok(rmpv::ext::from_value::<Document>(self.0.clone()).map_err(unreadable)?.kernels)
    }

    pub(crate) fn target(&self) -> Option<String> {
        self.0["amdhsa.target"].as_str().map(str::to_owned)
    }

    pub(crate) fn in_sections(sections: &[Section]) -> Result<Vec<Self>, Error> {
        let mut found = Vec::new();
        for section in sections.iter().filter(|section| section.kind == elf::SHT_NOTE) {
            let mut notes = NoteIterator::<Header>::new(LittleEndian, section.alignment, &section.bytes)?;
            while let Some(note) = notes.next()? {
                if note.name() == NOTE_OWNER && note.n_type(LittleEndian) == NT_AMDGPU_METADATA {
                    let tree = rmpv::decode::read_value_with_max_depth(&mut note.desc(), MAX_DEPTH);
                    found.push(Self(tree.map_err(unreadable)?));
                }
            }
        }
        Ok(found)
    }
}

impl Object {
    /// Its metadata notes. A linker leaves one for each file that it joined.
    pub fn metadata(&self) -> Result<Vec<Metadata>, Error> {
        Metadata::in_sections(&self.sections)
    }

    pub fn add_metadata(&mut self, metadata: &Metadata) {
        let mut packed = Vec::new();
        rmpv::encode::write_value(&mut packed, &metadata.0).expect("a vector takes any bytes");
        let index = self.section_or_insert(".note", |name| Section::new(name, elf::SHT_NOTE, elf::SHF_ALLOC));
        let section = &mut self.sections[index];
        section.alignment = NOTE_ALIGNMENT as u64;
        let header = [NOTE_OWNER.len() as u32 + 1, packed.len() as u32, NT_AMDGPU_METADATA.0].map(u32::to_le_bytes);
        for part in [header.as_flattened(), &[NOTE_OWNER, b"\0"].concat(), &packed] {
            section.bytes.extend(part);
            section.bytes.resize(section.bytes.len().next_multiple_of(NOTE_ALIGNMENT), 0);
        }
    }
}

fn unreadable(cause: impl std::fmt::Display) -> Error {
    Error::Damaged(format!("in the metadata: {cause}"))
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
