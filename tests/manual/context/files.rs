use sconce::{StateDict, Value};
