//! Notices and errors as data: a stable code, typed arguments, and the English text.

/// Gives a type its `code`, and with `serde` the form `{"code": …, arguments…, "text": …}`.
///
/// Each arm is a pattern, the code, and the bindings that are written under their own names. The
/// codes are spelt out, so that renaming a variant changes no JSON.
macro_rules! coded {
    ($type:ty { $($pattern:pat => $code:literal [$($argument:ident),*],)+ }) => {
        impl $type {
            /// A stable name for this case, by which a program can word it in another language.
            #[allow(unused_variables)]
            pub fn code(&self) -> &'static str {
                match self {
                    $($pattern => $code,)+
                }
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                let mut map = to.serialize_map(None)?;
                map.serialize_entry("code", self.code())?;
                match self {
                    $($pattern => {
                        $(map.serialize_entry(stringify!($argument), $argument)?;)*
                    })+
                }
                map.serialize_entry("text", &self.to_string())?;
                map.end()
            }
        }
    };
}

pub(crate) use coded;
