//! Every word that a player reads, through Fluent. The build script writes `Text` from the English files.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified.
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language of a locale such as `zh-Hans-CN` or `en_GB.UTF-8`, if the game speaks it.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(|c: char| !c.is_ascii_alphabetic()).next()?;
        Self::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh",
        }
    }

    fn source(self) -> &'static str {
        match self {
            Self::English => concat!(
                include_str!("../../assets/locales/en/messages.ftl"),
                include_str!("../../assets/locales/en/spoken.ftl")
            ),
            Self::Chinese => concat!(
                include_str!("../../assets/locales/zh/messages.ftl"),
                include_str!("../../assets/locales/zh/spoken.ftl")
            ),
        }
    }
}

pub struct Strings {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    /// Formatted once, so that drawing a label allocates nothing.
    plain: Vec<String>,
}

impl Strings {
    pub fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // Isolation marks matter only beside right-to-left text, and the fonts have none.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(language.source().to_owned());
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

    /// A message that takes `$what`.
    pub fn about(&self, text: Text, what: &str) -> String {
        self.fill(text, &[("what", what)])
    }

    /// A message that takes these names.
    pub fn fill(&self, text: Text, values: &[(&str, &str)]) -> String {
        self.render(text, Some(&FluentArgs::from_iter(values.iter().copied())))
    }

    /// A message that is missing shows as its id, which is what the tests look for.
    fn render(&self, text: Text, args: Option<&FluentArgs<'_>>) -> String {
        match self.bundle.get_message(text.name()).and_then(|message| message.value()) {
            Some(pattern) => {
                self.bundle.format_pattern(pattern, args, &mut Vec::new()).into_owned()
            }
            None => text.name().to_owned(),
        }
    }
}
