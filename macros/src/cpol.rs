//! `cpol!`

use proc_macro2::{Literal, TokenStream};
use quote::ToTokens;
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Error, Ident, LitBool, LitInt, Result, Token};
use wavesmith_encoding::{Field, Layout, Names, Target};

use crate::support;

pub struct Input {
    target: Ident,
    settings: Punctuated<Setting, Token![,]>,
}

struct Setting {
    field: Ident,
    value: Value,
}

enum Value {
    /// The field stands alone.
    Set,
    Flag(LitBool),
    Number(LitInt),
    Name(Ident),
}

impl Parse for Input {
    fn parse(input: ParseStream) -> Result<Self> {
        let target = input.parse()?;
        if !input.is_empty() {
            input.parse::<Token![,]>()?;
        }
        Ok(Self { target, settings: Punctuated::parse_terminated(input)? })
    }
}

impl Parse for Setting {
    fn parse(input: ParseStream) -> Result<Self> {
        let field = input.parse()?;
        let value = match input.parse::<Option<Token![=]>>()? {
            None => Value::Set,
            Some(_) if input.peek(LitBool) => Value::Flag(input.parse()?),
            Some(_) if input.peek(LitInt) => Value::Number(input.parse()?),
            Some(_) => Value::Name(input.parse()?),
        };
        Ok(Self { field, value })
    }
}

impl Input {
    pub fn expand(&self) -> Result<TokenStream> {
        let target = support::target(&self.target)?;
        let layout = target.layout("cache_policy").expect("the spec gives every target a cache policy");
        let mut bits = 0;
        for (index, setting) in self.settings.iter().enumerate() {
            if self.settings.iter().take(index).any(|earlier| earlier.field == setting.field) {
                return Err(Error::new_spanned(&setting.field, format!("`{}` is given twice", setting.field)));
            }
            let field = setting.field(target, layout)?;
            field.set(&mut bits, setting.number(target, field)?);
        }
        let widest = layout.field("scope").is_some_and(|scope| scope.get(bits) == *scope.range().end());
        self.settings.iter().try_for_each(|setting| setting.check_scope(target, widest))?;
        Ok(Literal::u128_unsuffixed(bits).into_token_stream())
    }
}

impl Setting {
    fn field(&self, target: &Target, layout: &Layout) -> Result<&'static Field> {
        layout.field(&self.field.to_string()).ok_or_else(|| {
            let what = format!("{} cache-policy field", target.name);
            support::unknown(&what, &self.field, layout.fields.iter().map(|&(name, _)| name))
        })
    }

    fn number(&self, target: &Target, field: &Field) -> Result<i64> {
        let name = &self.field;
        match &self.value {
            Value::Set | Value::Flag(_) if field.width() > 1 => {
                Err(Error::new_spanned(name, format!("`{name}` is no flag: write `{name} = VALUE`")))
            }
            Value::Set => Ok(1),
            Value::Flag(flag) => Ok(flag.value.into()),
            Value::Number(number) => {
                number.base10_parse().ok().filter(|&value| field.fits(value)).ok_or_else(|| {
                    Error::new_spanned(number, format!("`{name}` goes from 0 to {}", field.range().end()))
                })
            }
            Value::Name(value) => Ok(self.look_up(target, value)?.number),
        }
    }

    fn look_up(&self, target: &Target, name: &Ident) -> Result<NamedValue> {
        let values = named_values(target, &self.field);
        if values.is_empty() {
            return Err(Error::new_spanned(name, format!("`{}` has no named values", self.field)));
        }
        let found = values.iter().find(|value| name == value.full || name == value.short).copied();
        found.ok_or_else(|| {
            support::unknown(&format!("`{}` value", self.field), name, values.iter().map(|value| value.short))
        })
    }

    /// Where a value has two names, the second is its meaning at the widest scope and the first at all others.
    fn check_scope(&self, target: &Target, widest: bool) -> Result<()> {
        let Value::Name(name) = &self.value else { return Ok(()) };
        let NamedValue { full, number, table, .. } = self.look_up(target, name)?;
        let mut synonyms = table.values.iter().filter(|&&(_, value)| value == number).map(|&(name, _)| name);
        match if widest { synonyms.next_back() } else { synonyms.next() } {
            Some(meaning) if meaning != full => {
                Err(Error::new_spanned(name, format!("at this scope, the bits of `{full}` mean `{meaning}`")))
            }
            _ => Ok(()),
        }
    }
}

#[derive(Clone, Copy)]
struct NamedValue {
    full: &'static str,
    /// Without the prefix that all names of its table share.
    short: &'static str,
    number: i64,
    table: &'static Names,
}

/// The names that any instruction's modifier of this name has for its values, in the order of the spec.
fn named_values(target: &Target, modifier: &Ident) -> Vec<NamedValue> {
    let modifier = modifier.to_string();
    let slots = target.rows.iter().flat_map(|row| row.shapes).flat_map(|shape| shape.modifiers);
    let used: Vec<_> = slots.filter(|slot| slot.name == modifier).filter_map(|slot| Some(slot.names?.name)).collect();
    let values_of = |&table: &&'static Names| {
        let prefix = shared_prefix(table);
        table.values.iter().map(move |&(full, number)| NamedValue { full, short: &full[prefix..], number, table })
    };
    target.names.iter().filter(|table| used.contains(&table.name)).flat_map(values_of).collect()
}

/// The length of the words that all names start with.
fn shared_prefix(table: &Names) -> usize {
    let Some(&(first, _)) = table.values.first() else { return 0 };
    let is_shared = |&length: &usize| table.values.iter().all(|(name, _)| name.starts_with(&first[..length]));
    first.rmatch_indices('_').map(|(index, _)| index + 1).find(is_shared).unwrap_or(0)
}
