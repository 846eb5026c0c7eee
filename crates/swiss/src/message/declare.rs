//! The one way to declare a family of messages.

/// Declares an enum whose variants are messages, each with its English, or a struct that is one
/// message. A struct's fields after a semicolon are no arguments.
macro_rules! messages {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident: $family:literal {$(
            $variant:ident $({ $($field:ident: $kind:ty),* })? $(($only:ident: $only_kind:ty))?
                => $english:literal,
        )*}
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "the fields are those of the message")]
        pub enum $name {$(
            #[doc = $english]
            $variant $({ $($field: $kind),* })? $(($only_kind))?,
        )*}

        impl $name {
            pub(super) const CATALOGUE: &[super::Entry] = &[$(super::Entry {
                family: $family,
                variant: stringify!($variant),
                arguments: &[$($(stringify!($field)),*)? $(stringify!($only))?],
                english: $english,
            }),*];
        }

        impl $crate::message::Message for $name {
            fn family(&self) -> &'static str {
                $family
            }

            fn code(&self) -> String {
                super::declare::code(match self { $(Self::$variant { .. } => stringify!($variant),)* })
            }

            fn arguments(&self) -> Vec<(&'static str, $crate::message::Argument<'_>)> {
                match self {$(
                    Self::$variant $({ $($field),* })? $(($only))? => vec![
                        $($((stringify!($field), $crate::message::ToArgument::argument($field))),*)?
                        $((stringify!($only), $crate::message::ToArgument::argument($only)))?
                    ],
                )*}
            }

            fn english(&self) -> &'static str {
                match self { $(Self::$variant { .. } => $english,)* }
            }
        }

        is_message!($name);
    };
    (
        $(#[$attribute:meta])*
        pub struct $name:ident: $family:literal {
            $($field:ident: $kind:ty),* $(; $other:ident: $other_kind:ty)?
        } => $english:literal
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            $(pub(crate) $field: $kind,)*
            $(pub(crate) $other: $other_kind,)?
        }

        impl $name {
            pub(super) const CATALOGUE: &[super::Entry] = &[super::Entry {
                family: $family,
                variant: stringify!($name),
                arguments: &[$(stringify!($field)),*],
                english: $english,
            }];
        }

        impl $crate::message::Message for $name {
            fn family(&self) -> &'static str {
                $family
            }

            fn code(&self) -> String {
                super::declare::code(stringify!($name))
            }

            fn arguments(&self) -> Vec<(&'static str, $crate::message::Argument<'_>)> {
                vec![$((stringify!($field), $crate::message::ToArgument::argument(&self.$field))),*]
            }

            fn english(&self) -> &'static str {
                $english
            }
        }

        is_message!($name);
    };
}

/// The methods of a [`Message`](super::Message) that says what the result of a method says.
macro_rules! say_the_same_as {
    ($inner:ident) => {
        fn family(&self) -> &'static str {
            self.$inner().family()
        }

        fn code(&self) -> String {
            self.$inner().code()
        }

        fn arguments(&self) -> Vec<(&'static str, $crate::message::Argument<'_>)> {
            self.$inner().arguments()
        }

        fn english(&self) -> &'static str {
            self.$inner().english()
        }
    };
}

/// Lets `?` and `into` wrap one message in a variant of another.
macro_rules! wraps {
    ($name:ident: $($variant:ident($inner:ident)),*) => {$(
        impl From<$inner> for $name {
            fn from(inner: $inner) -> Self {
                Self::$variant(inner)
            }
        }
    )*};
}

/// Lets a message be an argument of another, and be serialised.
macro_rules! is_message {
    ($name:ident) => {
        impl $crate::message::ToArgument for $name {
            fn argument(&self) -> $crate::message::Argument<'_> {
                $crate::message::Argument::Message(self)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::message::ToArgument::argument(self).serialize(serializer)
            }
        }
    };
}

/// Prints messages in English. They must carry their names with them, as [`Named`](super::Named) does.
macro_rules! display_in_english {
    ($($name:ident),*) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(&$crate::message::Wording::default().text(self, &()))
            }
        }
    )*};
}

/// `no_such_round` for `NoSuchRound`, as `serde` spells it too.
pub(super) fn code(variant: &str) -> String {
    let mut code = String::new();
    for letter in variant.chars() {
        if letter.is_ascii_uppercase() && !code.is_empty() {
            code.push('_');
        }
        code.push(letter.to_ascii_lowercase());
    }
    code
}
