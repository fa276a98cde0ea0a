// The little of llama.cpp that decoding needs. Its parameters are structs, which C can pass.
#include <llama.h>
#include <string.h>

static void quiet(enum ggml_log_level level, const char *text, void *unused) {}

// If `pure`, every matrix gets the one type, the embeddings too, as with `--quantize q4`.
int quantize(const char *from, const char *to, int type, bool pure,
             const struct llama_model_imatrix_data *importance) {
  llama_log_set(quiet, NULL);
  llama_model_quantize_params params = llama_model_quantize_default_params();
  params.ftype = type;
  params.pure = pure;
  params.imatrix = importance;
  return (int)llama_model_quantize(from, to, &params);
}

typedef void Watcher(const char *weights, const float *inputs, int rows, int width);

// Shows the inputs of each product in a layer, which are what llama-imatrix measures.
static bool show_inputs(struct ggml_tensor *node, bool is_asking, void *watcher) {
  if (is_asking)
    return node->op == GGML_OP_MUL_MAT && !strncmp(node->src[0]->name, "blk.", 4);
  const struct ggml_tensor *inputs = node->src[1];
  ((Watcher *)watcher)(node->src[0]->name, inputs->data, ggml_nrows(inputs), inputs->ne[0]);
  return true;
}

struct llama_context *start(const char *path, int threads, int length, bool flash_attention,
                            Watcher *watcher) {
  llama_log_set(quiet, NULL);
  llama_backend_init();
  struct llama_model *model = llama_model_load_from_file(path, llama_model_default_params());
  struct llama_context_params params = llama_context_default_params();
  params.n_ctx = length;
  params.cb_eval = watcher ? show_inputs : NULL;
  params.cb_eval_user_data = watcher;
  params.n_threads = params.n_threads_batch = threads;
  params.flash_attn_type =
      flash_attention ? LLAMA_FLASH_ATTN_TYPE_ENABLED : LLAMA_FLASH_ATTN_TYPE_DISABLED;
  return model ? llama_init_from_model(model, params) : NULL;
}

// Forgets all from `position` on, and reads the tokens as one batch. Gives the last `rows` logits.
float *decode(struct llama_context *context, const llama_token *tokens, int count,
              llama_pos position, int rows) {
  llama_memory_seq_rm(llama_get_memory(context), 0, position, -1);
  struct llama_batch_ext *batch = llama_batch_ext_init(context);
  for (int i = 0; i < count; ++i, ++position) {
    int32_t entry = llama_batch_ext_add_token(batch, 0, tokens[i]);
    llama_batch_ext_set_pos(batch, entry, &position);
    llama_batch_ext_set_output_logits(batch, entry, i >= count - rows);
  }
  int32_t status = llama_process(context, LLAMA_PROCESS_TYPE_DECODE, batch);
  llama_batch_ext_free(batch);
  return status == 0 ? llama_get_logits(context) : NULL;
}

int vocabulary(struct llama_context *context) {
  return llama_vocab_n_tokens(llama_model_get_vocab(llama_get_model(context)));
}

uint64_t weight_bytes(struct llama_context *context) {
  return llama_model_size(llama_get_model(context));
}

void stop(struct llama_context *context) {
  struct llama_model *model = (struct llama_model *)llama_get_model(context);
  llama_free(context);
  llama_model_free(model);
}
