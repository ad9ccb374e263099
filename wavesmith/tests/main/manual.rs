//! Runs the manual's commands, and holds its outputs, flags and links against the product.
//!
//! The checker's reports, the limits, the Rust and the Python are tested with their topics, and `cargo xtask` in xtask.

use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use libtest_mimic::Trial;
use wavesmith::{Array, DType};

use crate::example::Example;
use crate::support::{Finished, Sandbox, assert_has, repository};

const SUBCOMMANDS: [&str; 9] = ["run", "exec", "hipcc", "check", "info", "as", "dis", "lower", "explain"];

/// What stands for a word of a command. The others name files that `workplace` makes.
const PLACEHOLDERS: [(&str, &str); 7] = [
    ("examples/multicast/launch.yaml", "launch.yaml"),
    ("softmax-gfx942-1/launch.yaml", "launch.yaml"),
    ("LAUNCH.yaml", "launch.yaml"),
    ("FILE.ll", "kernel.ll"),
    ("FILE", "kernel.hsaco"),
    ("T", "gfx1250"),
    ("NAME", "v_add_f32"),
];

pub fn trials() -> Vec<Trial> {
    trials![
        every_command_runs,
        every_block_of_shell_has_a_test,
        every_filter_of_tests_finds_some,
        every_flag_is_described,
        every_link_leads_somewhere,
        the_readme_shows_real_reports,
        the_launch_file_runs,
        the_assemblers_error_is_real,
        the_views_from_inside_are_real,
        the_specs_mistake_is_real,
    ]
}

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let folders = ["docs/guide", "docs/internals"].map(|folder| fs::read_dir(repository().join(folder)).unwrap());
    let docs = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().unwrap() == "md").chain([repository().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

/// The code blocks of a page that are in `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let text = fs::read_to_string(repository().join(page)).unwrap();
    text.split("```").filter_map(|block| block.strip_prefix(&format!("{language}\n"))).map(str::to_owned).collect()
}

/// What follows `program` wherever a code span or a line of shell starts with it.
fn commands(program: &str) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (path, text) in pages() {
        let shell = blocks(path.to_str().unwrap(), "sh").concat();
        let spans = text.lines().flat_map(|line| line.split('`').skip(1).step_by(2));
        let rests =
            spans.chain(shell.lines().flat_map(|line| line.split("<("))).filter_map(|code| code.strip_prefix(program));
        found.extend(rests.map(|rest| rest.split(['#', ')']).next().unwrap().trim().to_owned()));
    }
    found
}

fn workplace() -> Sandbox {
    let example = Example::new();
    let (kernel, sandbox) = (example.read("filter.s"), example.sandbox);
    sandbox.write("kernel.s", kernel);
    assert_eq!(sandbox.wavesmith(&["as", "kernel.s", "-o", "kernel.hsaco"]).status, 0);
    sandbox.write("lines.s", "s_endpgm");
    sandbox.write("bytes.txt", "0x00,0x00,0x81,0xbf");
    sandbox.write("kernel.ll", "define amdgpu_kernel void @gemm() \"target-cpu\"=\"gfx942\" {\nret void\n}");
    sandbox.write("library.so", crate::code_objects::bundle().repeat(2));
    sandbox
}

fn every_command_runs() {
    let (sandbox, commands) = (workplace(), commands("wavesmith "));
    assert!(commands.len() > 20, "the search is broken");
    for command in &commands {
        let filled = |word| PLACEHOLDERS.into_iter().find(|&(name, _)| name == word).map_or(word, |(_, value)| value);
        let mut words: Vec<&str> = command.split_whitespace().map(|word| filled(word).trim_matches('\'')).collect();
        match words[..] {
            // The prose names a subcommand, or a flag of `run`.
            [_] => words.push("--help"),
            // These need clang or Python, so `python/tests` runs them.
            [subcommand @ ("exec" | "hipcc"), ..] => words = vec![subcommand, "--help"],
            ["run", flag, ..] if flag.starts_with("--") => {
                words.iter_mut().filter(|word| **word == "kernel.hsaco").for_each(|word| *word = "output");
                words.insert(1, "launch.yaml");
            }
            _ => {}
        }
        let finished = sandbox.wavesmith(&words);
        assert_eq!(finished.status, 0, "wavesmith {command}: {}", finished.stderr);
    }
}

/// One that is more than calls of `wavesmith` must be named by `.ci/check-manual`, or be one of HIP's, which `python/tests` runs.
fn every_block_of_shell_has_a_test() {
    let script = fs::read_to_string(repository().join(".ci/check-manual")).unwrap();
    for (path, _) in pages().filter(|(path, _)| !path.ends_with("hip.md")) {
        let call = format!("{} '", path.strip_prefix(repository()).unwrap().display());
        let named = Vec::from_iter(script.split(&call).skip(1).filter_map(|rest| rest.split('\'').next()));
        for block in blocks(path.to_str().unwrap(), "sh") {
            let is_only_calls =
                block.lines().all(|line| line.trim_start_matches("source <(").starts_with("wavesmith "));
            assert!(is_only_calls || named.iter().any(|words| block.contains(words)), "{}:\n{block}", path.display());
        }
    }
}

fn every_filter_of_tests_finds_some() {
    let listing = Finished::from(Command::new(std::env::current_exe().unwrap()).arg("--list")).stdout;
    let filters = commands("cargo test -p wavesmith --test main ");
    assert!(!filters.is_empty());
    // That instruction is one that the reader adds.
    let existing = filters.iter().filter(|filter| *filter != "cluster_load_b256");
    existing.for_each(|filter| assert!(listing.contains(filter), "{filter}"));
}

fn every_flag_is_described() {
    let manual: String = pages().map(|(_, text)| text).collect();
    for subcommand in SUBCOMMANDS {
        let help = Sandbox::new().wavesmith(&[subcommand, "-h"]).stdout;
        for line in help.lines().map(str::trim).filter(|line| line.starts_with('-') && !line.contains("--help")) {
            let mut spellings = line.split([' ', ',', '[']).take(3).filter(|word| word.starts_with('-'));
            let is_described = |flag| [" ", "`"].iter().any(|before| manual.contains(&format!("{before}{flag}")));
            assert!(spellings.any(is_described), "the manual lacks `{subcommand} {line}`");
        }
    }
}

fn every_link_leads_somewhere() {
    let anchor_of = |heading: &str| -> String {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
    };
    let changelog = repository().join("CHANGELOG.md");
    for (page, text) in pages().chain([(changelog.clone(), fs::read_to_string(changelog).unwrap())]) {
        let prose: String = text.split('`').step_by(2).collect();
        for link in
            prose.split("](").skip(1).filter_map(|rest| rest.split(')').next()).filter(|link| !link.contains("://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let path = if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            let has_heading =
                |text: String| text.lines().any(|line| line.starts_with('#') && anchor_of(line) == anchor);
            let exists =
                if anchor.is_empty() { path.exists() } else { fs::read_to_string(path).is_ok_and(has_heading) };
            assert!(exists, "{} links to {link}", page.display());
        }
    }
}

fn the_readme_shows_real_reports() {
    assert_has(
        &blocks("README.md", "sh")[0],
        &["cargo run --release -p wavesmith -- run examples/multicast/launch.yaml"],
    );
    let shown = blocks("README.md", "text");
    assert_has(&Example::new().run(&[]).stdout, &[&shown[0]]);
    let example = Example::new();
    let kernel = example.read("filter.s");
    let without_wait: String = kernel.split_inclusive('\n').filter(|line| !line.contains("s_wait_asynccnt")).collect();
    example.sandbox.write("filter.s", without_wait);
    assert_has(&example.run(&[]).stdout, &[&shown[1]]);
}

fn the_launch_file_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("launch.yaml", &blocks("docs/guide/running.md", "yaml")[0]);
    sandbox.write("matmul.ll", "define amdgpu_kernel void @matmul(ptr %a, ptr %c, i32 %n, ptr %bias) {\nret void\n}");
    sandbox.wavesmith(&["lower", "--mcpu", "gfx942", "matmul.ll", "-o", "matmul.hsaco"]);
    for name in ["a.npy", "c.npy"] {
        let file = fs::File::create(sandbox.path(name)).unwrap();
        Array::zeros(DType::Float32, &[128, 128]).unwrap().write_npy(file).unwrap();
    }
    let finished = sandbox.wavesmith(&["run", "launch.yaml"]);
    assert_eq!(finished.status, 0, "{finished:?}");
}

fn the_assemblers_error_is_real() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.s", "done:\n  s_branch dnoe\n");
    let finished = sandbox.wavesmith(&["as", "--mcpu", "gfx942", "bad.s", "-o", "bad.hsaco"]);
    assert_eq!(finished.stderr, blocks("docs/guide/assembler.md", "text")[0]);
}

fn the_views_from_inside_are_real() {
    let runs: [&[&str]; 3] = [
        &["info", "filter.s", "--block", "256", "--dynamic-lds", "80000"],
        &["run", "launch.yaml", "--who-wrote", "out[70]"],
        &["run", "launch.yaml", "--log", "--wave", "0:1"],
    ];
    let shown = blocks("docs/guide/inspecting.md", "text");
    assert_eq!(shown.len(), runs.len());
    for (arguments, shown) in runs.into_iter().zip(shown) {
        assert_has(&Example::new().sandbox.wavesmith(arguments).stdout, &[&shown]);
    }
}

/// A test of `isa-spec` holds the snapshot against the resolver.
fn the_specs_mistake_is_real() {
    let snapshot = fs::read_to_string(repository().join("isa-spec/tests/snapshots/main__mistakes.snap")).unwrap();
    assert_has(&snapshot, &[&blocks("docs/internals/spec-language.md", "text")[0]]);
}
