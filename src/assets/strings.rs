//! Every word that a player reads, through Fluent. The build script writes `Language` from
//! the folders in `assets/locales`, and `Text` from the English messages.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// What the build script read in a language's folder.
struct Locale {
    code: &'static str,
    name: &'static str,
    source: &'static str,
}

impl Language {
    /// The language of a locale such as `zh-Hans-CN` or `en_GB.UTF-8`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        LOCALES[self as usize].code
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        LOCALES[self as usize].name
    }
}

pub struct Strings {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Every message with no arguments, formatted once so that drawing a label allocates nothing.
    plain: Vec<String>,
}

impl Strings {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Isolation marks matter only beside right-to-left text, and the fonts have none.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(LOCALES[language as usize].source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        let mut strings = Self { language, bundle, plain: Vec::new() };
        strings.plain = Text::ALL.map(|text| strings.render(text, None)).into();
        strings
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn get(&self, text: Text) -> &str {
        &self.plain[text as usize]
    }

    /// A message that takes `$n`.
    pub fn count(&self, text: Text, n: impl Into<u64>) -> String {
        self.render(text, Some(&FluentArgs::from_iter([("n", n.into())])))
    }

    /// A message that takes numbers with these names.
    pub fn counts(&self, text: Text, numbers: &[(&str, u64)]) -> String {
        self.render(text, Some(&FluentArgs::from_iter(numbers.iter().copied())))
    }

    /// A message that takes `$what`.
    pub fn about(&self, text: Text, what: &str) -> String {
        self.fill(text, &[("what", what)])
    }

    /// A message that takes these names.
    pub fn fill(&self, text: Text, values: &[(&str, &str)]) -> String {
        self.render(text, Some(&FluentArgs::from_iter(values.iter().copied())))
    }

    /// A message that is missing shows as its id.
    fn render(&self, text: Text, args: Option<&FluentArgs<'_>>) -> String {
        match self.bundle.get_message(text.name()).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned()
            }
            None => text.name().to_owned(),
        }
    }
}
