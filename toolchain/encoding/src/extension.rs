//! Instructions that a program adds to the built-in targets. `extend_isa!` generates only what is new, and installing
//! joins that to the built-in tables once, so the encoder and decoder walk an extended target like any other.

use std::sync::OnceLock;

use crate::rules::Intrinsic;
use crate::{Group, Hazard, HazardSide, Hazards, Indexes, Row, Target};

/// What an extension adds to the tables. Its operations are numbered after the built-in ones.
pub struct Tables {
    pub additions: &'static [Additions],
    pub intrinsics: &'static [Intrinsic],
}

/// What an extension adds to one target.
pub struct Additions {
    pub base: &'static Target,
    pub rows: &'static [Row],
    pub aliases: &'static [(&'static str, &'static str)],
    /// The target's hazards, in their order, with only the new operations in their groups.
    pub hazards: &'static [Hazard],
}

struct Installed {
    targets: Vec<(Target, Hazards)>,
    intrinsics: &'static [Intrinsic],
}

static INSTALLED: OnceLock<Installed> = OnceLock::new();

/// Extends every `Isa` that is made from now on. Only the first call has an effect.
pub fn install(tables: &Tables, built_in_hazards: fn(&Target) -> &'static Hazards) {
    let extend = |added: &Additions| (added.target(), added.hazards(built_in_hazards(added.base)));
    INSTALLED.get_or_init(|| Installed {
        targets: tables.additions.iter().map(extend).collect(),
        intrinsics: tables.intrinsics,
    });
}

/// `base` with the installed instructions and its hazards, if there are any for it.
pub fn of(base: &Target) -> Option<&'static (Target, Hazards)> {
    INSTALLED.get()?.targets.iter().find(|(target, _)| target == base)
}

/// The installed intrinsics.
pub fn intrinsics() -> &'static [Intrinsic] {
    INSTALLED.get().map_or(&[], |installed| installed.intrinsics)
}

impl Additions {
    fn target(&self) -> Target {
        let mut rows = self.base.rows.to_vec();
        for row in self.rows {
            let last_namesake = rows.iter().rposition(|other| other.mnemonic == row.mnemonic);
            rows.insert(last_namesake.map_or(rows.len(), |index| index + 1), row.clone());
        }
        let aliases = [self.base.aliases, self.aliases].concat().leak();
        Target { rows: rows.leak(), aliases, indexes: Indexes::new(), ..*self.base }
    }

    fn hazards(&self, base: &Hazards) -> Hazards {
        let group = |old: Group, new: Group| Group([old.0, new.0].concat().leak());
        let side = |old: &HazardSide, new: &HazardSide| HazardSide { group: group(old.group, new.group), ..*old };
        let hazard = |(old, new): (&Hazard, &Hazard)| Hazard {
            first: side(&old.first, &new.first),
            across: old.across.zip(new.across).map(|(old, new)| group(old, new)),
            second: side(&old.second, &new.second),
            separator: old.separator.zip(new.separator).map(|((old, text), (new, _))| (group(old, new), text)),
            ..*old
        };
        Hazards { list: Vec::from_iter(base.list.iter().zip(self.hazards).map(hazard)).leak(), idle: base.idle }
    }
}
