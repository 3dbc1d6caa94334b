use sconce::{StateDict, Value, aoti, jit};
let x: Tensor = crate::given();
