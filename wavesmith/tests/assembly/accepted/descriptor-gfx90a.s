.amdgcn_target "amdgcn-amd-amdhsa--gfx90a:xnack-"
.text
.p2align 8
plain:
    v_mov_b32 v40, s70
    s_endpgm
full = plain
.rodata
.p2align 6
.amdhsa_kernel plain
    .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
    .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
    .amdhsa_accum_offset 44
.end_amdhsa_kernel
.amdhsa_kernel full
    .amdhsa_group_segment_fixed_size lds_bytes
    .amdhsa_private_segment_fixed_size 48
    .amdhsa_kernarg_size 64
    .amdhsa_next_free_vgpr totalnumvgprs(agprs, 65)
    .amdhsa_next_free_sgpr 93
    .amdhsa_reserve_vcc 0
    .amdhsa_user_sgpr_dispatch_ptr 1
    .amdhsa_user_sgpr_queue_ptr 1
    .amdhsa_user_sgpr_kernarg_segment_ptr 1
    .amdhsa_user_sgpr_dispatch_id 1
    .amdhsa_user_sgpr_private_segment_size 1
    .amdhsa_uses_dynamic_stack 1
    .amdhsa_system_sgpr_workgroup_id_x 0
    .amdhsa_system_sgpr_workgroup_id_z 1
    .amdhsa_system_sgpr_workgroup_info 1
    .amdhsa_system_vgpr_workitem_id 2
    .amdhsa_float_round_mode_32 1
    .amdhsa_float_round_mode_16_64 2
    .amdhsa_float_denorm_mode_32 2
    .amdhsa_float_denorm_mode_16_64 1
    .amdhsa_fp16_overflow 1
    .amdhsa_exception_fp_denorm_src 1
    .amdhsa_exception_fp_ieee_overflow 1
    .amdhsa_exception_fp_ieee_inexact 1
    .amdhsa_accum_offset 68
    .amdhsa_tg_split 1
    .amdhsa_reserve_flat_scratch 0
    .amdhsa_user_sgpr_private_segment_buffer 1
    .amdhsa_system_sgpr_private_segment_wavefront_offset 1
    .amdhsa_ieee_mode 0
.end_amdhsa_kernel
.set lds_bytes, 4096
.set agprs, 16

; bytes .text 4602507e 000081bf
; bytes .rodata 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000 00000000
; bytes .rodata 0a000000 4502ac00 80000000 00000000 00000000 00100000 30000000 40000000 00000000 00000000 00000000
; bytes .rodata 00000000 00000000 00000000 00000000 00000000 10000100 ca922604 1b16002a 5f080000 00000000
