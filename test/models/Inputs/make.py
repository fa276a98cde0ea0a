"""Writes the small exports beside this file, and PyTorch's answers for them.

Needs docs/examples/requirements.txt and timm, which CI does not install.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
import transformers
from torch_mlir import fx

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[2] / "docs/examples"))
import export  # noqa: E402

SIZES: dict[str, Any] = {"vocab_size": 40, "bos_token_id": 1, "eos_token_id": 2}
LANGUAGE = {
    "gpt2": transformers.GPT2Config(
        n_positions=48, n_embd=32, n_inner=32, n_layer=2, n_head=2, **SIZES
    ),
    "llama": transformers.LlamaConfig(
        hidden_size=32,
        intermediate_size=64,
        num_hidden_layers=1,
        num_attention_heads=4,
        num_key_value_heads=2,
        tie_word_embeddings=True,
        **SIZES,
    ),
}


def shaken(model: torch.nn.Module, by: float) -> torch.nn.Module:
    """New models start with biases of 0 and gains of 1, which would hide a lost operand."""
    for name, values in model.state_dict().items():
        if values.is_floating_point():
            noise = torch.randn_like(values) * by
            values += noise.abs() if name.endswith("running_var") else noise
    return model.eval()


class Logits(torch.nn.Module):
    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor) -> torch.Tensor:
        return self.model(tokens, use_cache=False).logits


class Layers(torch.nn.Module):
    """What the other models lack: GELU by erf, PyTorch's own attention, scans and scatters."""

    def forward(self, x: torch.Tensor, rows: torch.Tensor) -> tuple[torch.Tensor, ...]:
        mixed = torch.nn.functional.scaled_dot_product_attention(x, x, x, is_causal=True)[0, 0]
        new = torch.nn.functional.gelu(mixed[:2])
        replaced = mixed.index_put((rows,), new)
        return replaced, mixed.index_put((rows,), new, accumulate=True), mixed.cumsum(0)


@torch.no_grad()
def main() -> None:
    torch.manual_seed(0)
    answers = {}
    for name, config in LANGUAGE.items():
        model = shaken(transformers.AutoModelForCausalLM.from_config(config), 0.3)
        # With tied embeddings and positive last gains, each token would predict itself.
        [*model.base_model.parameters()][-2 if name == "gpt2" else -1].normal_()
        decoder, text = export.Decoder(model), torch.randperm(40)[:12].tolist()
        export.save(export.decoder_step(decoder), HERE / f"{name}_step.mlir")
        while len(text) < 44:
            text.append(int(model(torch.tensor([text])).logits[0, -1].argmax()))
        answers[f"{name}_entry"] = np.array(decoder.entry)
        answers[f"{name}_text"] = np.array(text)
        answers[f"{name}_logits"] = model(torch.tensor([text])).logits[0].numpy()
    any_length = ({1: torch.export.Dim.DYNAMIC},)
    whole = export.to_linalg(Logits(model), (torch.tensor([text]),), dynamic_shapes=any_length)
    export.save(whole, HERE / "llama_whole.mlir")

    blocks = timm.models.resnet.BasicBlock
    resnet = timm.models.ResNet(
        blocks, (1, 1, 1, 1), num_classes=5, channels=(8, 4, 4, 4), stem_width=4, stem_type="deep"
    )
    resnet, image = shaken(resnet, 0.2), torch.randn(1, 3, 40, 40)
    export.save(export.to_linalg(resnet, (image,)), HERE / "resnet.mlir")
    answers |= {"resnet_image": image.numpy(), "resnet_scores": resnet(image).numpy()}

    x, rows = torch.randn(1, 1, 5, 8), torch.tensor([3, 1])
    export.save(export.to_linalg(Layers(), (x, rows)), HERE / "layers.mlir")
    answers |= {"layers_x": x.numpy(), "layers_rows": rows.numpy()}
    answers |= {f"layers_{index}": y.numpy() for index, y in enumerate(Layers()(x, rows))}

    nn = torch.nn
    features = (nn.Conv2d(3, 4, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2), nn.Flatten())
    small = nn.Sequential(*features, nn.Linear(36, 8), nn.GELU(), nn.Linear(8, 5), nn.Softmax(-1))
    small, image = shaken(small, 0.1), torch.randn(1, 3, 6, 6)
    export.save(fx.export_and_import(small, image, output_type="tosa"), HERE / "tosa.mlir")
    answers |= {"tosa_image": image.numpy(), "tosa_scores": small(image).numpy()}
    np.savez(HERE / "answers.npz", allow_pickle=False, **answers)


if __name__ == "__main__":
    main()
