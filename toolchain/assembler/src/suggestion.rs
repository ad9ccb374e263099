//! Help for a name that is not among the choices, and for a character that is not what it seems.

use wavesmith_encoding::Target;
use wavesmith_tables::TARGETS;

/// How many names a message lists before it counts the rest.
const LISTED_NAMES: usize = 24;

/// A hint that names the candidate closest to a misspelt `word`, if any is close.
pub fn did_you_mean<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let most_edits = word.len().div_ceil(4).min(4);
    let near = candidates.into_iter().filter(|candidate| candidate.len().abs_diff(word.len()) <= most_edits);
    let (edits, best) = near.map(|candidate| (strsim::osa_distance(word, candidate), candidate)).min()?;
    (edits <= most_edits).then(|| format!("did you mean `{best}`?"))
}

/// The choice that `name` seems to misspell, or else the choices, if they are few.
pub fn choices<'a>(name: &str, choices: impl Iterator<Item = &'a str> + Clone) -> String {
    did_you_mean(name, choices.clone()).unwrap_or_else(|| match choices.clone().count() {
        0 => "there is none".to_owned(),
        1..=LISTED_NAMES => format!("the choices are {}", list(choices)),
        count => format!("none of the {count} choices is like it"),
    })
}

/// The names of the targets that pass a test, less the siblings of those.
pub fn targets_where(mut passes: impl FnMut(&'static Target) -> bool) -> Vec<&'static str> {
    let passed = Vec::from_iter(TARGETS.into_iter().filter(|target| passes(target)));
    let has_model = |target: &Target| passed.iter().any(|model| Some(model.name) == target.like);
    passed.iter().filter(|target| !has_model(target)).map(|target| target.name).collect()
}

/// The names, quoted and separated by commas.
pub fn list<'a>(mut names: impl Iterator<Item = &'a str>) -> String {
    let listed: Vec<_> = names.by_ref().take(LISTED_NAMES).map(|name| format!("`{name}`")).collect();
    match names.count() {
        0 => listed.join(", "),
        rest => format!("{} and {rest} more", listed.join(", ")),
    }
}

/// Text that is pasted from a web page may hold a no-break space, which looks like any other.
pub fn foreign_character(line: &str) -> Option<String> {
    let letter = line.chars().find(|letter| !letter.is_ascii() && !letter.is_alphanumeric())?;
    Some(format!("the line holds the character U+{:04X}, which is not ASCII", u32::from(letter)))
}
