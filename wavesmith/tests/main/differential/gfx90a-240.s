	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 6
	.text
	.protected	program_240
	.globl	program_240
	.p2align	8
	.type	program_240,@function
program_240:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_add_u32_e32 v1, 0x65, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	v_add_u32_e32 v2, 0x5c, v0
	v_mov_b32_e32 v3, 3
	v_mad_u32_u24 v4, v0, 3, 34
	s_waitcnt lgkmcnt(0)
	global_load_ushort v1, v1, s[0:1] offset:2048
	v_lshlrev_b32_sdwa v2, v3, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_and_b32_e32 v4, 0x3ff, v4
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_lshlrev_b32_e32 v4, 1, v4
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_ushort v5, v4, s[0:1]
	v_add_co_u32_e32 v2, vcc, 0x2000, v2
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	global_load_dwordx2 v[2:3], v[2:3], off
	s_movk_i32 s4, 0x7800
	s_waitcnt vmcnt(2)
	v_cvt_i16_f16_e32 v4, v1
	v_ashrrev_i16_e32 v4, 14, v4
	v_cmp_lt_f16_e64 vcc, |v1|, s4
	v_cndmask_b32_e32 v4, 0, v4, vcc
	s_waitcnt vmcnt(1)
	v_sub_u16_e32 v1, 0, v5
	v_and_b32_e32 v1, v4, v1
	v_cmp_eq_u16_e32 vcc, 0, v1
	v_mov_b32_e32 v1, v4
	s_and_saveexec_b64 s[4:5], vcc
	s_cbranch_execz .LBB0_2
	v_add_u32_e32 v1, 51, v0
	v_and_b32_e32 v1, 0x3ff, v1
	v_lshlrev_b32_e32 v1, 1, v1
	global_load_ushort v1, v1, s[0:1]
	s_waitcnt vmcnt(0)
	v_lshlrev_b16_e32 v1, 6, v1
	v_add_u16_e32 v1, v1, v4
	v_xor_b32_e32 v1, v1, v4
.LBB0_2:
	s_or_b64 exec, exec, s[4:5]
	v_cvt_f32_i32_sdwa v6, sext(v4) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:WORD_0
	v_lshlrev_b32_e32 v0, 1, v0
	global_store_short v0, v1, s[2:3]
	v_cvt_f64_f32_e64 v[4:5], -v6
	v_ceil_f32_e64 v7, -v6
	v_sub_f32_e32 v7, v7, v6
	s_waitcnt vmcnt(1)
	v_cmp_nlg_f64_e32 vcc, v[2:3], v[4:5]
	v_cndmask_b32_e64 v2, v7, -v6, vcc
	v_mov_b32_e32 v3, s3
	v_add_co_u32_e32 v4, vcc, s2, v0
	v_addc_co_u32_e32 v3, vcc, 0, v3, vcc
	v_add_co_u32_e32 v0, vcc, v4, v0
	v_addc_co_u32_e32 v1, vcc, 0, v3, vcc
	global_store_dword v[0:1], v2, off offset:160
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_240
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_240, .Lfunc_end0-program_240
	.set program_240.num_vgpr, 8
	.set program_240.num_agpr, 0
	.set program_240.numbered_sgpr, 6
	.set program_240.num_named_barrier, 0
	.set program_240.private_seg_size, 0
	.set program_240.uses_vcc, 1
	.set program_240.uses_flat_scratch, 0
	.set program_240.has_dyn_sized_stack, 0
	.set program_240.has_recursion, 0
	.set program_240.has_indirect_call, 0
	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .agpr_count:     0
    .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_240
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         program_240.kd
    .uses_dynamic_stack: false
    .vgpr_count:     8
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
