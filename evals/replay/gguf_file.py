"""Writes a Llama-shaped model's weights as a q8_0 GGUF file, which every version of Ollama can import."""

import json
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

_Q8_0 = gguf.GGMLQuantizationType.Q8_0
# The keys of config.json, and the GGUF keys that they go under. Only Granite has the last four.
_COUNTS = {
    "max_position_embeddings": gguf.Keys.LLM.CONTEXT_LENGTH,
    "hidden_size": gguf.Keys.LLM.EMBEDDING_LENGTH,
    "intermediate_size": gguf.Keys.LLM.FEED_FORWARD_LENGTH,
    "num_hidden_layers": gguf.Keys.LLM.BLOCK_COUNT,
    "num_attention_heads": gguf.Keys.Attention.HEAD_COUNT,
    "num_key_value_heads": gguf.Keys.Attention.HEAD_COUNT_KV,
    "vocab_size": gguf.Keys.LLM.VOCAB_SIZE,
}
_FACTORS = {
    "rms_norm_eps": gguf.Keys.Attention.LAYERNORM_RMS_EPS,
    "rope_theta": gguf.Keys.Rope.FREQ_BASE,
    "attention_multiplier": gguf.Keys.Attention.SCALE,
    "embedding_multiplier": gguf.Keys.LLM.EMBEDDING_SCALE,
    "residual_multiplier": gguf.Keys.LLM.RESIDUAL_SCALE,
    "logits_scaling": gguf.Keys.LLM.LOGIT_SCALE,
}
_ROTATED = {"q_proj": "num_attention_heads", "k_proj": "num_key_value_heads"}


def write_gguf(weights: Path, pre_tokenizer: str, target: Path) -> None:
    """Convert a folder of safetensors. `pre_tokenizer` is llama.cpp's name for how the model splits text."""
    config = json.loads((weights / "config.json").read_text(encoding="utf-8"))
    architecture = config["model_type"]
    writer = gguf.GGUFWriter(target, architecture)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    for keys, add in ((_COUNTS, writer.add_uint32), (_FACTORS, writer.add_float32)):
        for name in filter(config.__contains__, keys):
            add(keys[name].format(arch=architecture), config[name])
    _add_vocabulary(writer, weights, pre_tokenizer)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for shard in sorted(weights.glob("*.safetensors")):
        with safe_open(shard, "pt") as tensors:
            for name in tensors.keys():  # noqa: SIM118 (it is no dict)
                values = _in_llama_cpps_order(name, tensors.get_tensor(name).float().numpy(), config)
                kind = _Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
                writer.add_tensor(
                    f"{names[name.removesuffix('.weight')]}.weight", gguf.quantize(values, kind), None, kind
                )
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _add_vocabulary(writer: gguf.GGUFWriter, weights: Path, pre_tokenizer: str) -> None:
    tokenizer = Tokenizer.from_file(str(weights / "tokenizer.json"))
    ids, added = range(tokenizer.get_vocab_size()), tokenizer.get_added_tokens_decoder()
    kinds = {id: gguf.TokenType.CONTROL if each.special else gguf.TokenType.USER_DEFINED for id, each in added.items()}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(pre_tokenizer)
    writer.add_token_list([tokenizer.id_to_token(id) or "" for id in ids])
    writer.add_token_types([kinds.get(id, gguf.TokenType.NORMAL) for id in ids])
    special = gguf.SpecialVocab(weights, load_merges=True)
    # The template is the Modelfile's, and no model here opens its prompt with a token of its own.
    special.chat_template, special.add_special_token["bos"] = None, False
    special.add_to_gguf(writer, quiet=True)


def _in_llama_cpps_order(name: str, values: NDArray[np.float32], config: dict[str, Any]) -> NDArray[np.float32]:
    """Interleave the halves of each head: transformers rotates a head's halves, and llama.cpp its neighbouring rows."""
    if (heads := _ROTATED.get(name.split(".")[-2])) is None:
        return values
    return values.reshape(config[heads], 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
